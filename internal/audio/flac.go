package audio

import (
	"bytes"
	"errors"
	"io"

	"github.com/mewkiz/flac"
)

const flacFormat = "FLAC"

// OpenFLAC reads a FLAC file, and keeps it. [Open] does not, so that a program with no use for the
// decoder is built without it.
func OpenFLAC(name string, file []byte) (clip *Clip, err error) {
	defer recoverAs(&err)
	file = withoutID3(file)
	// The library reads the first block whatever its kind, and allocates what that claims.
	const kindOfFirstBlock = 4
	if len(file) > kindOfFirstBlock && file[kindOfFirstBlock]&0x7f != 0 {
		return nil, damaged(flacFormat, errors.New("it does not start with its format"))
	}
	stream, err := flac.New(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(flacFormat, err)
	}
	if stream.Info.NSamples == 0 {
		return nil, errors.New("this FLAC file does not say how long it is; save it again")
	}
	clip = &Clip{
		Name: name, SampleRate: int(stream.Info.SampleRate), Frames: int(stream.Info.NSamples), Channels: int(stream.Info.NChannels),
		BitDepth: 16, format: flacFormat, file: file, open: newFLACDecoder,
	}
	return clip, checkLayout(clip.SampleRate, clip.Channels)
}

type flacDecoder struct {
	file   []byte
	stream *flac.Stream
	// block is what was decoded last.
	block sampleReader
}

func newFLACDecoder(file []byte) (decoder, error) {
	d := &flacDecoder{file: file}
	return d, d.seek(0)
}

func (d *flacDecoder) nextBlock() error {
	block, err := d.stream.ParseNext()
	if err != nil {
		return err
	}
	left, right := block.Subframes[0].Samples, block.Subframes[min(1, len(block.Subframes)-1)].Samples
	samples, unused := d.block.samples[:0], 32-d.stream.Info.BitsPerSample
	for i := range left {
		samples = append(samples, int16(left[i]<<unused>>16), int16(right[i]<<unused>>16))
	}
	d.block = sampleReader{samples: samples}
	return nil
}

func (d *flacDecoder) read(samples []int16) (int, error) {
	if n, err := d.block.read(samples); !errors.Is(err, io.EOF) {
		return n, err
	}
	if err := d.nextBlock(); err != nil {
		return 0, err
	}
	return d.block.read(samples)
}

// seek decodes from the start, since most files have no table of where their blocks are.
func (d *flacDecoder) seek(frame int) (err error) {
	d.block = sampleReader{}
	d.stream, err = flac.New(bytes.NewReader(d.file))
	for err == nil && frame > len(d.block.samples)/2 {
		frame -= len(d.block.samples) / 2
		err = d.nextBlock()
	}
	if err != nil {
		return err
	}
	return d.block.seek(frame)
}
