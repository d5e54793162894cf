package audio

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

const mp3Format = "MP3"

func openMP3(file []byte) (*Clip, error) {
	file = withoutID3(file)
	reader, err := mp3.NewDecoder(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(mp3Format, err)
	}
	clip := &Clip{
		SampleRate: reader.SampleRate(), Frames: int(reader.Length() / frameBytes), Channels: 2, BitDepth: 16,
		format: mp3Format, file: file, open: newMP3Decoder,
	}
	// The decoder always gives stereo. The first frame's header says what the file has.
	const mono = 3
	if header := file[max(bytes.IndexByte(file, 0xff), 0):]; len(header) > 3 && header[3]>>6 == mono {
		clip.Channels = 1
	}
	return clip, checkLayout(clip.SampleRate, clip.Channels)
}

// withoutID3 skips the tags at the start of a file. The decoder would allocate whatever size a
// damaged one claims.
func withoutID3(file []byte) []byte {
	const headerBytes = 10
	for len(file) >= headerBytes && string(file[:3]) == "ID3" {
		size := int(file[6])<<21 | int(file[7])<<14 | int(file[8])<<7 | int(file[9])
		file = file[min(headerBytes+size, len(file)):]
	}
	return file
}

type mp3Decoder struct {
	reader *mp3.Decoder
	buffer []byte
}

func newMP3Decoder(file []byte) (decoder, error) {
	reader, err := mp3.NewDecoder(bytes.NewReader(file))
	return &mp3Decoder{reader: reader, buffer: make([]byte, 8192)}, err
}

func (d *mp3Decoder) read(samples []int16) (int, error) {
	n, err := d.reader.Read(d.buffer[:min(2*len(samples), len(d.buffer))])
	for i := range n / 2 {
		samples[i] = int16(binary.LittleEndian.Uint16(d.buffer[2*i:]))
	}
	return n / 2, err
}

func (d *mp3Decoder) seek(frame int) error {
	offset := int64(frame) * frameBytes
	if offset >= d.reader.Length() {
		return io.EOF
	}
	_, err := d.reader.Seek(offset, io.SeekStart)
	return err
}
