package fx

import (
	"cmp"
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Step is one call of a routine. assets/looks/effects.toml documents its keys.
type Step struct {
	Draw, Layer          string
	Sprite               *look.Sprite
	Color, Accent, Shade look.Color

	During             [2]float64
	Ticks, Loop        float64
	Alpha, Edge, Fill  float64
	Fade, Thin, Pulse  [2]float64
	Additive, Solid    bool
	Swell, Warn, Rim   bool
	Size, Scale, Reach float64
	From, Power        float64
	FromScale          float64 `toml:"from_scale"`
	Grow               [2]float64
	Width, Depth       float64
	Zoom               bool
	Count, Limit       int
	Spacing            float64
	AtStart            bool `toml:"at_start"`
	Up, Ahead          float64
	Lift, Right        float64
	Stacked            struct{ Count, Size, Alpha float64 }
	Rise, Behind, Bob  [2]float64

	// Only some routines read these.
	Angle, Turn, Spin, Jitter, Sweep float64
	Length, Height, Inner, Rate      float64
	Frame                            int
	Aim, Flip, Trace                 bool

	routine             routine
	brush               *brush
	layer               layer.ID
	isModifier, resizes bool
}

// brush is what a routine draws with: the frame, the step, and the State after that step's keys have been applied.
type brush struct {
	State
	*layer.Context
	step  *Step
	own   paint.Color // the colour before the step changed it
	width float64
	count int
}

// Steps are drawn in order. They must have been loaded by a Library.
type Steps []Step

// part is which of a list's steps are drawn.
type part uint8

const (
	allSteps part = iota
	onlyRims
	allButRims
)

// Draw draws the thing that e describes.
func (steps Steps) Draw(dc *layer.Context, e State) { steps.draw(dc, &e, allSteps) }

// DrawPart draws only the steps that are a pool's rim, or only the others.
func (steps Steps) DrawPart(dc *layer.Context, e State, rims bool) {
	if rims {
		steps.draw(dc, &e, onlyRims)
	} else {
		steps.draw(dc, &e, allButRims)
	}
}

func (steps Steps) draw(dc *layer.Context, e *State, which part) {
	if len(steps) == 0 {
		return
	}
	b := steps[0].brush
	b.Context, b.State = dc, *e
	b.Zoom, b.Sprite, b.canvas = cmp.Or(e.Zoom, 1), cmp.Or(e.Sprite, dc.Twinkle), dc.Air
	b.runSteps(steps, which)
}

// runSteps starts each step from the brush's present State, as changed by any modifiers before it.
func (b *brush) runSteps(steps Steps, which part) {
	shared := b.State
	for i := range steps {
		step := &steps[i]
		if which != allSteps && !step.isModifier && step.Rim != (which == onlyRims) {
			continue
		}
		b.step, b.State = step, shared
		if !b.applyTiming() {
			continue
		}
		b.applyPosition()
		b.applyColor()
		b.applyOpacity()
		b.applySize()
		b.applyStacks()
		step.routine(b)
		if step.isModifier {
			shared = b.State
		}
	}
}

// applyTiming rescales the age to the step's own period, and reports whether the step is active.
func (b *brush) applyTiming() bool {
	switch {
	case b.step.Loop > 0:
		b.Age = paint.Fract(b.step.Loop*b.Clock + b.Seed.Float(0))
	case b.step.Ticks > 0:
		b.Age *= b.Duration / b.step.Ticks
	case b.step.During[0] != b.step.During[1]:
		b.Age = (b.Age - b.step.During[0]) / (b.step.During[1] - b.step.During[0])
	default:
		return true
	}
	return b.Age >= 0 && (b.Age < 1 || b.step.During[0] > b.step.During[1])
}

func (b *brush) applyPosition() {
	if b.step.AtStart {
		b.Pos = b.From
	}
	if b.step.Ahead != 0 || b.step.Behind != [2]float64{} {
		b.Pos = b.posBehind(b.step.Behind[0], b.step.Behind[1]).AddPolar(b.Heading, b.step.Ahead*b.Radius)
	}
	risen := b.Age
	if b.step.Rise[1] != 0 {
		risen = paint.EaseOut(b.step.Rise[1] * b.Age)
	}
	b.Pos = b.Pos.Up(b.step.Up + b.step.Rise[0]*risen + b.oscillate(b.step.Bob) + b.step.Lift*b.Radius)
	b.Pos.X += b.step.Right
}

// oscillate takes an amplitude and a frequency.
func (b *brush) oscillate(wave [2]float64) float64 {
	if wave[0] == 0 {
		return 0
	}
	return wave[0] * paint.Sine(wave[1]*b.Clock)
}

// applyColor also picks the layer and the sprite.
func (b *brush) applyColor() {
	if b.step.layer != layer.Unchanged {
		b.canvas = b.Canvas(b.step.layer)
	}
	if b.step.Sprite != nil {
		b.Sprite = b.step.Sprite.Sprite
	}
	b.own = b.Color
	b.Color = b.stepColor(&b.step.Color)
}

func (b *brush) stepColor(c *look.Color) paint.Color {
	color := c.WithOwnAndDanger(b.own, b.DangerColor)
	if b.Recolored {
		color = color.WithHueOf(b.SecondColor)
	}
	if b.step.Additive {
		color.A = 0
	}
	return color
}

func (b *brush) accentColor() paint.Color { return b.stepColor(&b.step.Accent) }

func (b *brush) shadeColor() paint.Color { return b.stepColor(&b.step.Shade) }

func (b *brush) applyOpacity() {
	if b.step.Solid {
		b.Opacity = 1
	}
	if b.step.Thin[0] != 0 {
		b.Edge, b.Fill = b.Edge*b.step.Thin[0], b.Fill*b.step.Thin[1]
	}
	b.Opacity *= (b.step.Alpha + b.oscillate(b.step.Pulse)) * (1 - b.step.Edge*(1-b.Edge)) * (1 - b.step.Fill*(1-b.Fill))
	if b.step.Fade[0] != b.step.Fade[1] {
		b.Opacity *= paint.Ramp(b.Age, b.step.Fade[1], b.step.Fade[0])
	}
	if b.step.Additive && b.canvas != b.Danger { // light adds up
		b.Opacity *= 1 - 0.6*b.Clutter
	}
	if b.step.Swell {
		b.Opacity *= paint.Parabola(b.Age)
	}
	if b.step.Warn {
		b.Opacity *= b.warningOpacity()
	}
}

func (b *brush) applySize() {
	zoom, start := 1.0, b.step.From+b.step.FromScale*b.Radius
	if b.step.Zoom {
		zoom = b.Zoom
	}
	b.width = b.step.Width + b.step.Depth*b.Radius
	if b.step.resizes {
		b.Radius = b.step.Size*zoom + b.step.Scale*b.Radius + b.step.Reach*b.Length
	} else {
		b.width *= zoom
	}
	if b.step.Grow[1] != 0 {
		b.Radius = start + (b.Radius-start)*paint.EaseOut(b.step.Grow[0]+b.step.Grow[1]*b.Age)
	} else if b.step.Power != 0 {
		b.Radius = start + (b.Radius-start)*math.Pow(b.Age, b.step.Power)
	}
	b.count = min(max(b.step.Count, 1), b.step.Limit)
	if b.step.Spacing > 0 {
		b.count = min(b.step.Count+int(b.Radius/b.step.Spacing), b.step.Limit)
	}
}

// applyStacks takes a share off the count, the size and the opacity for the stacks that a status lacks.
func (b *brush) applyStacks() {
	if by, lacking := b.step.Stacked, 1-b.Stacks; by.Count+by.Size+by.Alpha > 0 {
		b.count = max(int(math.Round(float64(b.count)*(1-by.Count*lacking))), 1)
		b.Radius, b.Opacity = b.Radius*(1-by.Size*lacking), b.Opacity*(1-by.Alpha*lacking)
	}
}

// angleInTurns sums the step's angle keys.
func (b *brush) angleInTurns() float64 {
	return b.step.Angle + b.step.Turn*b.Age + b.step.Spin*b.Clock + b.step.Jitter*b.Seed.Float(0)
}

// angle is the step's direction in radians.
func (b *brush) angle() float64 {
	if b.step.Aim {
		return b.angleInTurns()*paint.FullTurn + b.Heading
	}
	return b.angleInTurns() * paint.FullTurn
}

// sweep is the step's Sweep in radians.
func (b *brush) sweep() float64 { return b.step.Sweep * paint.FullTurn }

// drawBossSteps runs a boss's own steps inside one of the effects that all bosses share.
func drawBossSteps(b *brush) {
	steps := b.Flourish
	b.Flourish = nil // prevents endless recursion
	b.runSteps(steps, allSteps)
}

func useSecondColor(b *brush) { b.Color = b.SecondColor }
