package media_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sandbox/world/internal/media"
)

func chunk(name string, body []byte) []byte {
	return slices.Concat([]byte(name), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body, make([]byte, len(body)%2))
}

func wav(encoding, channels, bits uint16, samples []byte, extension ...uint16) []byte {
	format, _ := binary.Append(nil, binary.LittleEndian, append([]uint16{encoding, channels, 8000, 0, 0, 0, 0, bits}, extension...))
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("LIST", []byte("odd")), chunk("fmt ", format), chunk("data", samples)))
}

func TestWAVEncodings(t *testing.T) {
	half := binary.LittleEndian.AppendUint32(nil, math.Float32bits(0.5))
	for name, c := range map[string]struct {
		file []byte
		want []int16
	}{
		"8 bits":           {wav(1, 1, 8, []byte{0, 192}), []int16{-32768, -32768, 16384, 16384}},
		"16 bits, stereo":  {wav(1, 2, 16, []byte{1, 0, 0xff, 0xff}), []int16{1, -1}},
		"24 bits":          {wav(1, 1, 24, []byte{9, 0, 0x40}), []int16{16384, 16384}},
		"four channels":    {wav(1, 4, 16, []byte{1, 0, 2, 0, 3, 0, 4, 0}), []int16{1, 2}},
		"float":            {wav(3, 1, 32, half), []int16{16384, 16384}},
		"extensible float": {wav(0xfffe, 1, 32, half, 22, 32, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0), []int16{16384, 16384}},
	} {
		if got, err := media.WAV(c.file, 100); err != nil || got.SampleRate != 8000 || !slices.Equal(got.Samples, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

// tone.ogg is a quarter of a second of 440 Hz at half of full scale, in mono at 8000 Hz.
func tone(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/tone.ogg")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOgg(t *testing.T) {
	got, err := media.Ogg(t.Context(), tone(t), 1<<20)
	if err != nil || got.Seconds() != 0.25 {
		t.Fatalf("got %v, %v", got, err)
	}
	for i := 200; i < 1800; i++ {
		want := 16384 * math.Sin(2*math.Pi*440*float64(i)/8000)
		if left := got.Samples[2*i]; math.Abs(float64(left)-want) > 1500 || left != got.Samples[2*i+1] {
			t.Fatalf("sample %d is %d, want about %.0f on both sides", i, left, want)
		}
	}
}

func glass(t *testing.T) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	picture.Set(0, 0, color.NRGBA{R: 255, A: 128})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestPNGIsPremultiplied(t *testing.T) {
	got, err := media.PNG(t.Context(), glass(t), 3)
	if err != nil || got.Width != 3 || len(got.Pixels) != 12 || !slices.Equal(got.Pixels[:4], []byte{128, 0, 0, 128}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestEveryTruncationIsNoticed(t *testing.T) {
	for name, c := range map[string]struct {
		file   []byte
		decode func([]byte) error
	}{
		"PNG": {glass(t), func(file []byte) error { return errorOf(media.PNG(t.Context(), file, 9)) }},
		"WAV": {wav(1, 1, 16, make([]byte, 20)), func(file []byte) error { return errorOf(media.WAV(file, 99)) }},
		"Ogg": {tone(t), func(file []byte) error { return errorOf(media.Ogg(t.Context(), file, 1<<20)) }},
	} {
		for length := range len(c.file) {
			if err := c.decode(c.file[:length]); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Fatalf("%s cut to %d of %d bytes: %v", name, length, len(c.file), err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, err := range map[string]error{
		"3 by 1, more than 2 pixels a side": errorOf(media.PNG(t.Context(), glass(t)[:40], 2)),
		"not a valid PNG file":              errorOf(media.PNG(t.Context(), tone(t), 2)),
		"canceled":                          errorOf(media.PNG(cancelled, glass(t), 9)),
		"more than 7999 bytes when decoded": errorOf(media.Ogg(t.Context(), tone(t), 7999)),
		"not a valid Ogg Vorbis file":       errorOf(media.Ogg(t.Context(), glass(t), 99)),
		"more than 7 bytes when decoded":    errorOf(media.WAV(wav(1, 1, 8, []byte{1, 2}), 7)),
		"encoding 2 with 4 bits":            errorOf(media.WAV(wav(2, 1, 4, nil), 99)),
		"0 channels":                        errorOf(media.WAV(wav(1, 0, 8, nil), 99)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
