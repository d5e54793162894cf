package bundle

import (
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// A fused program is a runtime, a bundle, the bundle's size and then this mark. So a game is one file,
// which cannot be parted from its data.
const mark = "\x00Sandbox game 1\x00"

const sizeBytes = 8

// Fuse returns a program that plays the bundle.
func Fuse(runtime, bundle []byte) []byte {
	return slices.Concat(runtime, bundle, binary.LittleEndian.AppendUint64(nil, uint64(len(bundle))), []byte(mark))
}

// OfProgram returns the bundle that goes with a program, and nil if there is none. Its file stays open.
func OfProgram(program string) *io.SectionReader {
	if runtime.GOOS == "darwin" { // where adding to a program would break its signature
		if data := openWhole(filepath.Join(filepath.Dir(program), "..", "Resources", FileName)); data != nil {
			return data
		}
	}
	whole := openWhole(program)
	if whole == nil {
		return nil
	}
	var tail [sizeBytes + len(mark)]byte
	end := whole.Size() - int64(len(tail))
	if _, err := whole.ReadAt(tail[:], end); err != nil || string(tail[sizeBytes:]) != mark {
		file, _, _ := whole.Outer()
		_ = file.(io.Closer).Close() // it was only read
		return nil
	}
	size := int64(min(binary.LittleEndian.Uint64(tail[:]), uint64(end)))
	return io.NewSectionReader(whole, end-size, size)
}

func openWhole(name string) *io.SectionReader {
	info, err := os.Stat(name)
	if err != nil {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	return io.NewSectionReader(file, 0, info.Size())
}
