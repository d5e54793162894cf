package components

import (
	"bytes"

	"sandbox/internal/gfx"
	"sandbox/internal/tilemap"
)

// mapArt is a map's pictures, ready to draw.
type mapArt struct {
	layout *tilemap.Layout
	// loaded has the pictures as they are in their files. In keyed, a transparent colour is cleared.
	loaded, keyed []*gfx.Picture
}

// refresh lays the map out again if any of its pictures is another one than before.
func (a *mapArt) refresh(m *tilemap.Map, source MapSource) {
	same := a.layout != nil
	for i := 0; same && i < len(a.loaded); i++ {
		same = a.loaded[i] == source.Picture(i)
	}
	if same {
		return
	}
	*a = mapArt{loaded: make([]*gfx.Picture, len(m.Images)), keyed: make([]*gfx.Picture, len(m.Images))}
	sizes := make([]tilemap.Size, len(m.Images))
	for i := range m.Images {
		a.loaded[i] = source.Picture(i)
		sizes[i] = tilemap.Size{Width: a.loaded[i].Width, Height: a.loaded[i].Height}
	}
	a.layout = tilemap.NewLayout(m, sizes)
}

func (a *mapArt) picture(m *tilemap.Map, index int) *gfx.Picture {
	loaded := a.loaded[index]
	if m.Images[index].Transparent.A == 0 {
		return loaded
	}
	if a.keyed[index] == nil {
		a.keyed[index] = &gfx.Picture{Width: loaded.Width, Height: loaded.Height, Pixels: bytes.Clone(loaded.Pixels)}
		m.Images[index].KeyOut(a.keyed[index].Pixels)
	}
	return a.keyed[index]
}

// Paint draws what the camera sees of the layer.
func (l *TileLayer) Paint(p *gfx.Painter) {
	stage := l.scene.Stage()
	l.seconds += float64(float64(stage.Frame-l.paintedIn) / float64(stage.TickRate) * l.scene.Clock.Scale())
	l.paintedIn = stage.Frame
	if l.Refresh(); l.layer == nil || !p.IsDrawing() {
		return
	}
	l.art.refresh(l.m, l.source)
	origin, tint := p.Transform, l.layer.Tint
	color := p.Color.Times(gfx.Color{R: float32(tint.R), G: float32(tint.G), B: float32(tint.B), A: float32(tint.A)})
	view := tilemap.View{Area: p.Visible(origin), Seconds: l.seconds, Hides: l.Hides}
	l.art.layout.Draw(l.layer, &l.cells, view, func(piece tilemap.Piece) {
		p.Color = color
		p.Color.A *= float32(piece.Opacity)
		p.Image(l.art.picture(l.m, piece.Image), piece.Part, origin.After(piece.At))
	})
}
