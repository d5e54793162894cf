package dist

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// A File is one file of an archive. Its name has slashes.
type File struct {
	Name       string
	Data       []byte
	Executable bool
}

// Mode returns the file's permissions.
func (f File) Mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// fixedTime is the date of every packed file, so that an archive does not depend on the clock.
func fixedTime() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

// PackTar writes files as a .tar.gz, inside a folder.
func PackTar(to io.Writer, folder string, files []File) error {
	compressed := gzip.NewWriter(to)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := tar.Header{Name: path.Join(folder, f.Name), Size: int64(len(f.Data)), Mode: int64(f.Mode()), ModTime: fixedTime()}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f.Data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

// PackZip writes files as a zip, inside a folder unless that is "".
func PackZip(to io.Writer, folder string, files []File) error {
	archive := zip.NewWriter(to)
	for _, f := range files {
		header := zip.FileHeader{Name: path.Join(folder, f.Name), Method: zip.Deflate, Modified: fixedTime()}
		header.SetMode(f.Mode())
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.Data); err != nil {
			return err
		}
	}
	return archive.Close()
}
