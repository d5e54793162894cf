package assets

import "sandbox/internal/gfx"

// The content of a font file is a [*gfx.Typeface].
func decodeFont(s *Source) (Content, error) {
	typeface, err := gfx.ParseTypeface(s.Bytes)
	if err != nil {
		return nil, err
	}
	return typeface, nil
}
