package components

import (
	"math"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

// A Sheet says how a picture is cut into frames. They are numbered from 1, row by row.
type Sheet struct {
	// A frame with no width or height is as wide or high as the picture.
	FrameW, FrameH float64
	// Margin is around all the frames, and Spacing between two.
	Margin, Spacing float64
}

func (s Sheet) layout(p *gfx.Picture) (frame geom.Rect, columns, rows float64) {
	along := func(whole int, frame float64) (size, count float64) {
		room := float64(whole) - s.Margin - s.Margin
		if frame == 0 {
			return room, 1
		}
		return frame, max(math.Floor((room+s.Spacing)/(frame+s.Spacing)), 0)
	}
	frame.W, columns = along(p.Width, s.FrameW)
	frame.H, rows = along(p.Height, s.FrameH)
	return frame, columns, rows
}

// Count returns the number of frames in a picture.
func (s Sheet) Count(p *gfx.Picture) int {
	_, columns, rows := s.layout(p)
	return int(min(columns*rows, math.MaxInt32))
}

// part returns where a frame is in a picture, or false if it has no such frame.
func (s Sheet) part(p *gfx.Picture, number float64) (geom.Rect, bool) {
	frame, columns, rows := s.layout(p)
	index := math.Floor(number) - 1
	row := math.Floor(index / columns)
	frame.X = s.Margin + float64((index-float64(row*columns))*(frame.W+s.Spacing))
	frame.Y = s.Margin + float64(row*(frame.H+s.Spacing))
	return frame, index >= 0 && row < rows
}

// A Clip is a list of frames to show in turn.
type Clip struct {
	Name string
	// Frames has at least one.
	Frames []float64
	// FPS is in frames a second.
	FPS  float64
	Loop bool
}

// An Animation has a visual show one frame of its picture, and plays clips.
type Animation struct {
	Visual *actors.Visual
	Sheet
	// Frame is the number of the one that is shown.
	Frame float64
	// Speed multiplies the clip's FPS.
	Speed float64
	// Offset is from the actor to the middle of the frame, before it is flipped, scaled and turned.
	Offset geom.Point

	member
	clip Clip
	// progress counts the clip's frames that have passed.
	progress float64
	finished bool
	// shown remembers where the last frame that was drawn is in its picture.
	shown shownFrame
}

type shownFrame struct {
	picture *gfx.Picture
	sheet   Sheet
	number  float64
	part    geom.Rect
	exists  bool
}

// NewAnimation returns an animation for one of the scene's actors.
func NewAnimation(scene *actors.Scene) *Animation {
	a := &Animation{Visual: scene.NewVisual()}
	a.Visual.Artwork = a
	return a
}

// Part returns the visual.
func (a *Animation) Part() actors.Part { return a.Visual }

// Join puts the animation in its actor's scene.
func (a *Animation) Join(c *actors.Component) { a.enter(c).animations.add(a) }

// Leave takes the animation out of its scene.
func (a *Animation) Leave(bool) {
	a.system.animations.remove(a)
}

// Bytes returns the animation's weight.
func (a *Animation) Bytes() int { return 200 + 8*len(a.clip.Frames) }

// Clip returns the clip that was last given, which has no name if there is none.
func (a *Animation) Clip() Clip { return a.clip }

// SetClip starts a clip, or with the zero Clip stays on the current frame. A new version of the clip that
// is playing goes on from the same point.
func (a *Animation) SetClip(clip Clip) {
	isNew := clip.Name != a.clip.Name
	if a.clip = clip; isNew {
		a.Rewind()
	}
}

// Rewind starts the clip again.
func (a *Animation) Rewind() {
	if a.progress, a.finished = 0, false; len(a.clip.Frames) > 0 {
		a.Frame = a.clip.Frames[0]
	}
}

// IsPlaying is false without a clip, and at the end of one that does not loop.
func (a *Animation) IsPlaying() bool { return len(a.clip.Frames) > 0 && !a.finished }

func (a *Animation) step(dt float64) {
	if !a.IsPlaying() {
		return
	}
	// Sums of sixtieths fall just short of whole numbers, which would hold a frame for one step too long.
	const tolerance = 1e-9
	length := float64(len(a.clip.Frames))
	a.progress += float64(a.clip.FPS * a.Speed * dt)
	if a.progress+tolerance >= length {
		if a.clip.Loop {
			a.progress = math.Mod(max(a.progress, length), length)
		} else {
			a.progress, a.finished = length-1, true
			if a.actor.HasListeners("animation_finished") {
				a.system.events = append(a.system.events, event{name: "animation_finished", actor: a.actor, args: []actors.Value{actors.Text(a.clip.Name)}})
			}
		}
	}
	if !(a.progress >= 0) {
		a.progress = 0
	}
	a.Frame = a.clip.Frames[min(int(a.progress+tolerance), len(a.clip.Frames)-1)]
}

// Paint draws the frame.
func (a *Animation) Paint(p *gfx.Painter) {
	picture := a.Visual.Picture
	if picture == nil {
		a.shown = shownFrame{}
		return
	}
	if shown := &a.shown; shown.number != a.Frame || shown.picture != picture || shown.sheet != a.Sheet {
		shown.picture, shown.sheet, shown.number = picture, a.Sheet, a.Frame
		shown.part, shown.exists = a.part(picture, a.Frame)
	}
	if part := a.shown.part; a.shown.exists {
		corner := a.Offset.Minus(geom.Point{X: part.W, Y: part.H}.Times(0.5))
		p.Image(picture, part, p.Transform.Rotate(a.place.Angle).Scale(a.Visual.Stretch()).Translate(corner.X, corner.Y))
	}
}

// Outline returns the size of a frame.
func (a *Animation) Outline() actors.Figure {
	if a.Visual.Picture == nil {
		return actors.Figure{}
	}
	frame, _, _ := a.layout(a.Visual.Picture)
	scale := math.Abs(a.Visual.Scale)
	return actors.Figure{W: frame.W * scale, H: frame.H * scale}
}
