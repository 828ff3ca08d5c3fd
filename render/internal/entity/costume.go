package entity

import (
	"altair/data"
	"altair/render/atlas"
	"altair/render/internal/paint"
)

// costume is the sprites of one row. A pose that nobody has drawn is the walk.
type costume struct {
	walk, windup, strike, down *atlas.Sprite
	size                       paint.Vec // of the walk's ink, in world pixels
	floats                     bool
}

func newCostume(a *atlas.Atlas, name, standIn string) costume {
	if a.Sprite(name) == nil {
		name = standIn
	}
	ink := a.Sprite(name).Ink
	return costume{
		walk: a.Sprite(name), windup: a.Sprite(name+"/windup", name), strike: a.Sprite(name+"/strike", name), down: a.Sprite(name+"/down", name),
		size: paint.XY(float64(ink.Dx()), float64(ink.Dy())).Mul(paint.ArtPixel),
	}
}

// fliers hover, though the rules have them jostle like any other.
var fliers = map[string]bool{"witch": true, "arcane-construct": true, "crimson-countess": true, "malachar": true}

func enemyCostume(a *atlas.Atlas, kind *data.Enemy) costume {
	standIn := "enemy/shambler"
	if kind.IsBoss() {
		standIn = "enemy/hollow-king"
	}
	c := newCostume(a, "enemy/"+kind.Look, standIn)
	c.floats = kind.Ethereal || kind.Gait == data.Weave || fliers[kind.Look]
	return c
}

// foot is where a body stands. The rules' place for it is about its waist.
func (c *costume) foot(at paint.Vec) paint.Vec { return at.Up(-0.38 * c.size.Y) }

// crown is the top of a body's head.
func (c *costume) crown(at paint.Vec) paint.Vec { return c.foot(at).Up(c.size.Y) }

func castShadow(on *paint.Canvas, shadow *atlas.Sprite, foot paint.Vec, width, opacity float64) {
	zoom := width / float64(shadow.Size.X*paint.ArtPixel)
	on.Sprite(shadow, paint.Pose{At: foot.Up(2), Grow: paint.Zoom(zoom)}, paint.Ink.Fade(0.5*opacity))
}
