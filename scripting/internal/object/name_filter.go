package object

// A nameFilter knows some names by their first letter and length alone. That rules out most other
// names with no hashing, which matters since every new field of every object is asked about.
type nameFilter [32]uint32

func (f *nameFilter) add(name string) { f[name[0]%32] |= 1 << (len(name) % 32) }

func (f *nameFilter) mayHave(name string) bool {
	return name != "" && f[name[0]%32]&(1<<(len(name)%32)) != 0
}
