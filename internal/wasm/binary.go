package wasm

import "encoding/binary"

// A reader takes values from the front of its bytes. After a failure it has none left, and gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.bytes(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) unsigned() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// signed reads LEB128, which unlike [binary.Varint] extends the sign.
func (r *reader) signed() (n int64) {
	for shift := 0; ; {
		b := r.byte()
		n |= int64(b&0x7f) << shift
		if shift += 7; b&0x80 == 0 {
			unused := max(64-shift, 0)
			return n << unused >> unused
		}
	}
}

// sized reads a length, and then so many bytes.
func (r *reader) sized() []byte { return r.bytes(r.unsigned()) }

func appendUnsigned(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSigned(to []byte, n int64) []byte {
	for ; n < -64 || n >= 64; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n)&0x7f)
}

func appendSized(to, data []byte) []byte { return append(appendUnsigned(to, len(data)), data...) }
