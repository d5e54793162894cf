package dist

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestRuntimeComesBackOutOfItsArchive(t *testing.T) {
	for _, target := range Targets() {
		var runtime []File
		r := target.Runtimes()[0]
		for _, name := range r.fileNames() {
			runtime = append(runtime, File{Name: name, Data: []byte("the bytes of " + name), Executable: target != Web()})
		}
		archive, err := target.Pack(append([]File{{Name: "docs/sandbox", Data: []byte("a page")}}, runtime...))
		must(t, err)
		name := filepath.Join(t.TempDir(), archive.Name)
		must(t, os.WriteFile(name, archive.Data, 0o644))
		if got, err := r.Read(name); err != nil || !reflect.DeepEqual(got, runtime) {
			t.Errorf("%s: got %v (%v), want %v", target, got, err, runtime)
		}

		must(t, os.WriteFile(name, archive.Data[:len(archive.Data)-6], 0o644))
		if _, err := r.Read(name); err == nil || !strings.Contains(err.Error(), "is not a whole "+archive.Name) {
			t.Errorf("%s: a download that was cut short gives %v", target, err)
		}
	}
}
