package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"slices"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/bundle"
)

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleName</key><string>%[1]s</string>
	<key>CFBundleDisplayName</key><string>%[1]s</string>
	<key>CFBundleExecutable</key><string>%[2]s</string>
	<key>CFBundleIdentifier</key><string>sandbox.game.g%.8[3]x</string>
	<key>CFBundleIconFile</key><string>icon.icns</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// app lays a game out as an application for macOS.
func (g *Game) app(program []byte) []dist.File {
	var title bytes.Buffer
	_ = xml.EscapeText(&title, []byte(g.Title)) // only a writer makes it fail
	contents := g.name + ".app/Contents/"
	return []dist.File{
		{Name: contents + "Info.plist", Data: fmt.Appendf(nil, propertyList, &title, g.name, sha256.Sum256([]byte(g.Saves)))},
		{Name: contents + "MacOS/" + g.name, Data: program, Executable: true},
		{Name: contents + "Resources/" + bundle.FileName, Data: g.bundle},
		{Name: contents + "Resources/icon.icns", Data: iconChunk("icns", iconChunk("ic09", iconFile(g.icon, 512)))},
	}
}

// iconChunk makes an .icns file, or an image within one: a kind, the whole length and the content.
func iconChunk(kind string, content []byte) []byte {
	const headerSize = 8
	return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerSize+len(content))), content)
}
