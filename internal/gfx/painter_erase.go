package gfx

import "sandbox/internal/geom"

// Clear covers all that may be drawn on with a colour, as a rectangle would.
func (p *Painter) Clear(color Color) {
	pen := p.Pen
	p.Color, p.Transform = color, geom.Identity()
	p.Rectangle(true, p.clip, geom.Point{})
	p.Pen = pen
}

// Erase replaces all that may be drawn on by a colour as it is stored, whatever the blend mode and the stencil.
func (p *Painter) Erase(color Color) {
	if p.target != nil && p.clip == p.Extent() && p.Masked == 0 && p.IsDrawing() && !p.canvasHasStencil() {
		p.openLayer(true)
		if p.afford(1); color == (Color{}) {
			return
		}
	}
	p.erase(Command{Kind: EraseColor, Color: color}, Mode{Masked: p.Masked})
}

// EraseStencil sets the stencil number of all that may be drawn on.
func (p *Painter) EraseStencil(number uint8) {
	if p.target != nil && number == 0 && !p.canvasHasStencil() || p.target == nil && p.frame == nil {
		return
	}
	if p.erase(Command{Kind: EraseStencil, From: int32(number)}, Mode{}) && p.list != nil {
		p.list.writesStencil = number != 0 || p.list.writesStencil && p.clip != p.Extent()
	}
}

func (p *Painter) erase(command Command, mode Mode) bool {
	pen := p.Pen
	p.Color, p.Mode = White(), mode
	shown := p.shows(p.clip, 0)
	if p.Pen = pen; shown && p.list != nil {
		p.list.add(command)
	} else if shown {
		p.sink.Rectangle(p.clip, command.Color)
	}
	return shown
}
