package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jfreymuth/oggvorbis"
)

const oggFormat = "Ogg Vorbis"

func openOgg(file []byte) (*Clip, error) {
	pages := scanOgg(file)
	for mark, codec := range map[string]string{"OpusHead": "Opus", "\x7fFLAC": "FLAC", "Speex": "Speex", "\x80theora": "Theora video"} {
		if bytes.HasPrefix(pages.first, []byte(mark)) {
			return nil, fmt.Errorf("this Ogg file holds %s, which is not supported; save it as Ogg Vorbis", codec)
		}
	}
	format, err := oggvorbis.GetFormat(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(oggFormat, err)
	}
	if err := checkLayout(format.SampleRate, format.Channels); err != nil {
		return nil, err
	}
	if err := tryOgg(file); err != nil && format.Channels > 2 && pages.whole {
		return nil, fmt.Errorf("the Ogg Vorbis decoder cannot read this file of %d channels; save it as stereo, or as WAV", format.Channels)
	} else if err != nil {
		return nil, err
	}
	return &Clip{
		SampleRate: format.SampleRate, Frames: pages.frames, Channels: format.Channels, BitDepth: 16, Truncated: !pages.whole,
		format: oggFormat, file: file, open: newOggDecoder,
	}, nil
}

// tryOgg decodes the start of a file, so that one which cannot be played fails when it is loaded.
func tryOgg(file []byte) (err error) {
	defer recoverAs(&err)
	source, err := newOggDecoder(file)
	if err != nil {
		return damaged(oggFormat, err)
	}
	if _, err := source.read(make([]int16, 8192)); err != nil && !errors.Is(err, io.EOF) {
		return damaged(oggFormat, err)
	}
	return nil
}

// oggPages is what the headers of a file's pages say.
type oggPages struct {
	// first is the body of the first page, which names the codec.
	first  []byte
	frames int
	// whole is set if there is a last page. The decoder takes a file that is cut between pages for a
	// short one.
	whole bool
}

func scanOgg(file []byte) (pages oggPages) {
	const headerBytes, lastPage = 27, 4
	for len(file) >= headerBytes && string(file[:4]) == "OggS" && !pages.whole {
		start := headerBytes + int(file[headerBytes-1])
		end := start
		for _, size := range file[headerBytes:min(start, len(file))] {
			end += int(size)
		}
		if end > len(file) {
			break
		}
		if pages.first == nil {
			pages.first = file[start:end]
		}
		if position := binary.LittleEndian.Uint64(file[6:]); position <= math.MaxInt32 {
			pages.frames = int(position)
		}
		pages.whole, file = file[5]&lastPage != 0, file[end:]
	}
	return pages
}

type oggDecoder struct {
	reader *oggvorbis.Reader
	buffer []float32
}

func newOggDecoder(file []byte) (decoder, error) {
	reader, err := oggvorbis.NewReader(bytes.NewReader(file))
	return &oggDecoder{reader: reader}, err
}

func (d *oggDecoder) read(samples []int16) (int, error) {
	channels := d.reader.Channels()
	// Vorbis puts the centre between left and right, in every layout that has one.
	right := min(1, channels-1)
	if channels == 3 || channels > 4 {
		right = 2
	}
	wanted := len(samples) / 2 * channels
	if cap(d.buffer) < wanted {
		d.buffer = make([]float32, wanted)
	}
	n, err := d.reader.Read(d.buffer[:wanted])
	for frame := range n / channels {
		samples[2*frame] = Quantize(float64(d.buffer[frame*channels]))
		samples[2*frame+1] = Quantize(float64(d.buffer[frame*channels+right]))
	}
	return max(n, 0) / channels * 2, err
}

func (d *oggDecoder) seek(frame int) error { return d.reader.SetPosition(int64(frame)) }
