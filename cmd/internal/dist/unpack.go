package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
)

// Pack returns the target's archive, with files in it.
func (t Target) Pack(files []File) (File, error) {
	pack := PackTar
	if t.isZipped() {
		pack = PackZip
	}
	var packed bytes.Buffer
	err := pack(&packed, t.Folder(), files)
	return File{Name: t.Archive(), Data: packed.Bytes()}, err
}

// Read returns what [Clone.Build] does, from the target's archive or from the
// folder that it unpacks to.
func (r Runtime) Read(from string) (files []File, err error) {
	t := r.Target
	info, err := os.Stat(from)
	if err != nil {
		return nil, err
	}
	for _, name := range r.fileNames() {
		file := File{Name: name, Executable: t != Web()}
		switch {
		case info.IsDir():
			file.Data, err = fs.ReadFile(os.DirFS(from), name)
		case t.isZipped():
			file.Data, err = readZipped(from, path.Join(t.Folder(), name))
		default:
			file.Data, err = readTarred(from, path.Join(t.Folder(), name))
		}
		if err != nil {
			return nil, fmt.Errorf("%s is not a whole %s: %w", from, t.Archive(), err)
		}
		files = append(files, file)
	}
	return files, nil
}

func readZipped(archive, name string) ([]byte, error) {
	files, err := zip.OpenReader(archive)
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(files, name)
	return data, errors.Join(err, files.Close())
}

func readTarred(archive, name string) ([]byte, error) {
	packed, err := os.ReadFile(archive)
	if err != nil {
		return nil, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	for files := tar.NewReader(unpacked); ; {
		switch header, err := files.Next(); {
		case errors.Is(err, io.EOF):
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		case err != nil:
			return nil, err
		case header.Name == name:
			data, err := io.ReadAll(files)
			_, damage := io.Copy(io.Discard, unpacked) // the checksum comes last
			return data, errors.Join(err, damage)
		}
	}
}
