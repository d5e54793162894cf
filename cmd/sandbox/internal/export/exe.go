package export

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// dressForWindows gives a program the icon and the name that Explorer shows, and no console.
func (g *Game) dressForWindows(program []byte) ([]byte, error) {
	var sizes []image.Image
	for _, side := range []int{256, 48, 32, 16} {
		sizes = append(sizes, squared(g.icon, side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var about version.Info
	for _, key := range []string{version.ProductName, version.FileDescription} {
		err = errors.Join(err, about.Set(version.LangDefault, key, g.Title))
	}
	resources.SetVersionInfo(about)
	var dressed bytes.Buffer
	if err := errors.Join(err, resources.SetIcon(winres.ID(1), icon), resources.WriteToEXE(&dressed, bytes.NewReader(program))); err != nil {
		return nil, err
	}
	// The first header says where the second is, which WriteToEXE has found whole.
	const headerPlace, subsystemPlace = 0x3c, 92
	header := dressed.Bytes()[binary.LittleEndian.Uint32(dressed.Bytes()[headerPlace:]):]
	binary.LittleEndian.PutUint16(header[subsystemPlace:], pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)
	return dressed.Bytes(), nil
}
