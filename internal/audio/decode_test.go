package audio_test

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sandbox/internal/audio"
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
		if got, err := decode(t, "a.wav", c.file, 100); err != nil || got.SampleRate != 8000 || !slices.Equal(got.Samples, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func decode(t testing.TB, name string, file []byte, maxBytes int64) (*audio.Recording, error) {
	clip, err := audio.Open(name, file, maxBytes)
	if err == nil {
		err = clip.CheckWhole()
	}
	if err != nil {
		return nil, err
	}
	return clip.Recording(t.Context(), maxBytes)
}

func TestAWAVFileThatWasWrittenToAPipe(t *testing.T) {
	for writer, sizes := range map[string][2]uint32{
		"SoX": {0x7ffff024, 0x7ffff000}, "SoX, 24 bits": {0x7ffff044, 0x7fffeffc},
		"arecord": {0x80000024, 0x80000000}, "FFmpeg": {math.MaxUint32, math.MaxUint32}, "no sizes": {36, 0},
	} {
		file := wav(1, 2, 16, []byte{1, 0, 2, 0, 3, 0, 4, 0})
		binary.LittleEndian.PutUint32(file[4:], sizes[0])
		binary.LittleEndian.PutUint32(file[len(file)-12:], sizes[1])
		if got, err := decode(t, "a.wav", file, 100); err != nil || !slices.Equal(got.Samples, []int16{1, 2, 3, 4}) {
			t.Errorf("%s: got %v, %v", writer, got, err)
		}
	}
}

// The tones are a quarter of a second of 440 Hz at half of full scale, in mono. SoX made them.
func testFile(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOgg(t *testing.T) {
	got, err := decode(t, "tone.ogg", testFile(t, "tone.ogg"), 1<<20)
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

// hertz counts the times that the left side rises through silence, in the middle third of some samples.
func hertz(samples []int16, rate int) float64 {
	frames, rises := len(samples)/2, 0
	for i := frames / 3; i < 2*frames/3; i++ {
		if samples[2*i] < 0 && samples[2*i+2] >= 0 {
			rises++
		}
	}
	return float64(rises*rate) / float64(frames/3)
}

func TestMP3(t *testing.T) {
	tag := slices.Concat([]byte("ID3\x04\x00\x00\x00\x00\x01\x00"), slices.Repeat([]byte{0xff}, 128))
	for _, file := range [][]byte{testFile(t, "tone.mp3"), slices.Concat(tag, testFile(t, "tone.mp3"))} {
		clip, err := audio.Open("Tone.MP3", file, 1<<20)
		if err != nil || clip.Channels != 1 || clip.SampleRate != 16000 || !clip.IsStreamed() {
			t.Fatalf("got %+v, %v", clip, err)
		}
		// An encoder adds some silence at each end.
		got, err := clip.Recording(t.Context(), 1<<20)
		if err != nil || got.Seconds() != clip.Seconds() || math.Abs(got.Seconds()-0.3) > 0.05 || math.Abs(hertz(got.Samples, 16000)-440) > 15 {
			t.Errorf("%g s of %g Hz, %v", got.Seconds(), hertz(got.Samples, 16000), err)
		}
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	for name, file := range map[string][]byte{"a.wav": wav(1, 1, 16, make([]byte, 20)), "a.ogg": testFile(t, "tone.ogg")} {
		for length := range len(file) {
			if _, err := decode(t, name, file[:length], 1<<20); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Fatalf("%s cut to %d of %d bytes: %v", name, length, len(file), err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	opus := slices.Concat([]byte("OggS\x00\x02"), make([]byte, 20), []byte("\x01\x13OpusHead\x01\x02"), make([]byte, 9))
	for want, c := range map[string]struct {
		name     string
		file     []byte
		maxBytes int64
	}{
		"more than 7999 bytes when decoded": {"a.ogg", testFile(t, "tone.ogg"), 7999},
		"not a valid Ogg Vorbis file":       {"a.ogg", []byte(strings.Repeat("no sound ", 9)), 99},
		"holds Opus":                        {"a.ogg", opus, 99},
		"this file of 6 channels":           {"a.ogg", testFile(t, "six_channels.ogg"), 1 << 20},
		"more than 7 bytes when decoded":    {"a.wav", wav(1, 1, 8, []byte{1, 2}), 7},
		"encoding 2 with 4 bits":            {"a.wav", wav(2, 1, 4, nil), 99},
		"0 channels":                        {"a.wav", wav(1, 0, 8, nil), 99},
		"the MP3 file is truncated":         {"a.mp3", []byte(strings.Repeat("no sound ", 9)), 99},
		"other formats are not supported":   {"a.flac", []byte("fLaC"), 99},
	} {
		if _, err := decode(t, c.name, c.file, c.maxBytes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// A file that opens must stay within the limit, and be safe to play from anywhere.
func FuzzOpen(f *testing.F) {
	f.Add(testFile(f, "tone.mp3"))
	f.Add(testFile(f, "tone.ogg"))
	f.Add(wav(1, 1, 16, make([]byte, 20)))
	f.Fuzz(func(t *testing.T, file []byte) {
		const maxBytes = 1 << 16
		clip, err := audio.Open("a.mp3", file, maxBytes)
		if err != nil {
			return
		}
		if r, err := clip.Recording(t.Context(), maxBytes); err == nil && 2*len(r.Samples) > maxBytes {
			t.Errorf("%d samples are over the limit", len(r.Samples))
		}
		var renderer audio.Renderer
		renderer.Start(clip, clip.Seconds()/2, audio.Settings{Volume: 1, Pitch: 8, Loop: true})
		render(t, &renderer, 2000)
	})
}
