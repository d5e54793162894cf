package assets

import "sandbox/internal/audio"

// streamedFrom is the seconds from which a compressed sound keeps its file, and is decoded as it plays.
const streamedFrom = 15

// decodeSound gives an *audio.Clip.
func decodeSound(s *Source) (Content, error) {
	clip, err := audio.Open(s.Path.String(), s.Bytes, s.Limits.Bytes)
	if err == nil {
		err = clip.CheckWhole()
	}
	if err == nil && clip.IsStreamed() && clip.Seconds() < streamedFrom {
		clip, err = clip.Decoded(s.Context, s.Limits.Bytes)
	}
	if err != nil {
		return nil, err
	}
	return clip, nil
}
