package fx

import (
	"cmp"
	"errors"
	"math"

	"altair/render/atlas"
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
	Ticks              float64
	Alpha, Edge        float64
	Fade, Thin         [2]float64
	Additive, Solid    bool
	Swell, Warn        bool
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
	Rise, Behind       [2]float64

	// Only some routines read these.
	Angle, Turn, Spin, Jitter, Sweep float64
	Length, Height, Inner, Rate      float64
	Frame                            int
	Aim, Flip, Trace                 bool

	routine                    routine
	layer                      layer.ID
	isModifier, resizes, moves bool
}

type routine func(*brush)

// each makes a routine out of a function that draws the i-th of a step's count particles.
func each(draw func(b *brush, i int)) routine {
	return func(b *brush) {
		for i := range b.count {
			draw(b, i)
		}
	}
}

// routines are the values of a step's "draw" key. effects.toml describes each.
var routines = map[string]routine{
	// shapes.go
	"afterimages": each(drawAfterimages), "chevrons": drawChevrons, "clock": drawClock, "cracks": drawCracks,
	"crescent": each(drawCrescent), "crosshair": drawCrosshair, "dashed-ring": drawDashedRing,
	"facets": each(drawFacets), "flare": drawFlare, "flash": drawFlash, "ghost": drawGhost, "glint": drawGlint, "glow": drawGlow,
	"hero-echoes": drawHeroEchoes, "icon": drawIcon, "light": drawLight, "outline": drawOutline, "pillar": drawPillar,
	"puddle": drawPuddle, "rays": each(drawRays), "ring": each(drawRing), "shockwave": drawShockwave, "silhouette": drawSilhouette,
	"soft-ring": drawSoftRing, "sprite": drawSprite, "sprite-ring": each(drawSpriteRing), "stamp": drawStamp, "star": drawStar,
	"starburst": each(drawStarburst), "trophy": drawTrophy,
	// bursts.go
	"crack-open": drawCrackOpen, "debris": each(drawDebris), "droplets": drawDroplets, "exhaust": drawExhaust,
	"fire-cloud": drawFireCloud, "fissures": each(drawFissures), "flame-ring": each(drawFlameRing), "flock": each(drawFlock),
	"flourish": drawFlourish, "fountain": each(drawFountain), "glint-debris": each(drawGlintDebris), "glint-field": each(drawGlintField),
	"gusts": each(drawGusts), "muzzle-flames": drawMuzzleFlames, "rift": drawRift, "rising-sprites": each(drawRisingSprites),
	"rubble": each(drawRubble), "seal": drawSeal, "shards": drawShards, "smoke": drawSmoke, "sparks": each(drawSparks),
	"speed-lines": drawSpeedLines, "splash": each(drawSplash), "splash-dots": each(drawSplashDots), "splinters": each(drawSplinters),
	"streaks": drawStreaks, "tossed-sprites": each(drawTossedSprites), "twinkles": each(drawTwinkles),
	// strikes.go
	"cored-beam": drawCoredBeam, "lashes": drawLashes, "lightning": drawLightning, "ray-swipe": drawRaySwipe, "spear": drawSpear,
	"spin-sprite": each(drawSpinSprite), "spin-trail": each(drawSpinTrail), "storm-cloud": drawStormCloud, "swipe": drawSwipe,
	"twisted-beam": drawTwistedBeam, "bomb": drawBomb, "dial": drawDial, "jet": drawJet, "tip": drawTip, "tracer": drawTracer,
	// shots.go
	"blinking-glint": drawBlinkingGlint, "blots": drawBlots, "bonfire": drawBonfire, "bubbles": each(drawBubbles),
	"crackle": drawCrackle, "crackle-trail": drawCrackleTrail, "flame-trail": each(drawFlameTrail), "fumes": each(drawFumes),
	"lifesteal": drawLifesteal, "lob": drawLob, "orbit-marks": drawOrbitMarks, "orbit-trail": drawOrbitTrail,
	"orbit-twinkles": drawOrbitTwinkles, "pulsing-glint": drawPulsingGlint, "rage-flames": drawRageFlames, "rain": each(drawRain),
	"ribbons": drawRibbons, "ring-wall": drawRingWall, "ripple": drawRipple, "shot-sprite": drawShotSprite,
	"smell-lines": each(drawSmellLines), "smoke-trail": each(drawSmokeTrail), "swirl": drawSwirl, "trail": drawTrail,
	"twinkle-ring": each(drawTwinkleRing), "twinkle-trail": each(drawTwinkleTrail), "vapour": drawVapour, "wave": drawWave,
	"whirlpool": drawWhirlpool,
	// telegraphs.go
	"charge-warning": drawChargeWarning, "circle-warning": drawCircleWarning, "crack-warning": drawCrackWarning,
	"edge-ring": drawEdgeRing, "fall-warning": drawFallWarning, "fan-warning": drawFanWarning, "lane-warning": drawLaneWarning,
	"perch-warning": drawPerchWarning, "ray-warning": drawRayWarning, "sound-warning": drawSoundWarning, "spike-tips": drawSpikeTips,
	"tentacle-warning": drawTentacleWarning, "throw-warning": drawThrowWarning,
	// attacks.go
	"blast": drawBlast, "fan-blast": drawFanBlast, "fitted-missile": drawFittedMissile, "floating-sprites": each(drawFloatingSprites),
	"gashes": drawGashes, "ground-wave": drawGroundWave, "inward-spikes": drawInwardSpikes, "merged-outline": drawMergedOutline,
	"missile": drawMissile, "missile-trail": drawMissileTrail, "pull-rings": each(drawPullRings), "pull-streaks": drawPullStreaks,
	"ray": drawRay, "ray-sprites": each(drawRaySprites), "sound-waves": each(drawSoundWaves), "spikes": drawSpikes,
	"tentacle": drawTentacle, "vortex": drawVortex,
}

// modifiers are routines whose changes to the State, including the step's own keys, carry over to later steps.
var modifiers = map[string]routine{
	"set": func(*brush) {}, "spread": spreadPool, "hop": hop, "delay": delayRandomly,
	"lag": lagRandomly, "linger": fadeInAndOut, "face-orbit": faceAlongOrbit,
}

func (s *Step) Resolve(*atlas.Atlas) (err error) {
	const maxCount = 256 // a count can depend on a radius, which mods can make huge
	s.Alpha, s.Limit = cmp.Or(s.Alpha, 1), min(cmp.Or(s.Limit, maxCount), maxCount)
	s.resizes = cmp.Or(s.Size, s.Scale, s.Reach, s.From, s.FromScale) != 0
	s.moves = s.AtStart || cmp.Or(s.Up, s.Ahead, s.Rise[0], s.Behind[0], s.Behind[1]) != 0
	if s.routine, s.isModifier = modifiers[s.Draw]; !s.isModifier {
		err = look.Choose(&s.routine, "routine", s.Draw, routines)
	}
	if s.Count < 0 || s.Limit < 0 || s.Spacing < 0 {
		return errors.New("count, limit and spacing can't be negative")
	}
	return errors.Join(err, look.Choose(&s.layer, "layer", cmp.Or(s.Layer, "air"), layer.IDs))
}

// brush is what a routine draws with: the frame, the step, and the State after that step's keys have been applied.
type brush struct {
	State
	*layer.Context
	step   *Step
	canvas *paint.Canvas
	own    paint.Color // the colour before the step changed it
	width  float64
	count  int
}

// Painter runs steps. It holds their brush, which would otherwise escape to the heap.
type Painter struct{ brush brush }

// Draw runs the steps in order. It doesn't change e.
func (p *Painter) Draw(dc *layer.Context, steps []Step, e *State) {
	b, shared := &p.brush, *e
	b.Context, shared.Zoom, shared.Sprite = dc, cmp.Or(e.Zoom, 1), cmp.Or(e.Sprite, dc.Twinkle)
	for i := range steps {
		if b.step, b.State = &steps[i], shared; !b.applyTiming() {
			continue
		}
		if b.step.moves {
			b.applyOffset()
		}
		b.applyColor()
		b.applySize()
		if b.step.routine(b); b.step.isModifier {
			shared = b.State
		}
	}
}

// applyTiming rescales the age to the step's own period, and reports whether the step is active.
func (b *brush) applyTiming() bool {
	switch {
	case b.step.Ticks > 0:
		b.Age *= b.Duration / b.step.Ticks
	case b.step.During[0] != b.step.During[1]:
		b.Age = (b.Age - b.step.During[0]) / (b.step.During[1] - b.step.During[0])
	default:
		return true
	}
	return b.Age >= 0 && (b.Age < 1 || b.step.During[0] > b.step.During[1])
}

func (b *brush) applyOffset() {
	if b.step.AtStart {
		b.Pos = b.From
	}
	risen := b.Age
	if b.step.Rise[1] != 0 {
		risen = paint.EaseOut(b.step.Rise[1] * b.Age)
	}
	b.Pos = b.posBehind(b.step.Behind[0], b.step.Behind[1]).AddPolar(b.Heading, b.step.Ahead*b.Radius).Up(b.step.Up + b.step.Rise[0]*risen)
}

func (b *brush) applyColor() {
	if b.canvas = b.Canvas(b.step.layer); b.step.Sprite != nil {
		b.Sprite = b.step.Sprite.Sprite
	}
	if b.own, b.Color = b.Color, b.step.Color.With(b.Color, b.DangerColor); b.step.Additive {
		b.Color.A = 0
	}
	if b.step.Solid {
		b.Opacity = 1
	}
	if b.step.Thin[0] != 0 {
		b.Edge, b.Fill = b.Edge*b.step.Thin[0], b.Fill*b.step.Thin[1]
	}
	if b.Opacity *= b.step.Alpha * (1 - b.step.Edge*(1-b.Edge)); b.step.Fade[0] != b.step.Fade[1] {
		b.Opacity *= paint.Ramp(b.Age, b.step.Fade[1], b.step.Fade[0])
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
	if b.width = b.step.Width + b.step.Depth*b.Radius; b.step.resizes {
		b.Radius = b.step.Size*zoom + b.step.Scale*b.Radius + b.step.Reach*b.Length
	} else {
		b.width *= zoom
	}
	if b.step.Grow[1] != 0 {
		b.Radius = start + (b.Radius-start)*paint.EaseOut(b.step.Grow[0]+b.step.Grow[1]*b.Age)
	} else if b.step.Power != 0 {
		b.Radius = start + (b.Radius-start)*math.Pow(b.Age, b.step.Power)
	}
	if b.count = max(b.step.Count, 1); b.step.Spacing > 0 {
		b.count = b.step.Count + int(b.Radius/b.step.Spacing)
	}
	b.count = min(b.count, b.step.Limit)
}

// angle sums the step's angle keys.
func (b *brush) angle() float64 {
	angle := b.step.Angle + b.step.Turn*b.Age + b.step.Spin*b.Clock + b.step.Jitter*b.Seed.Float(0)
	if b.step.Aim {
		angle += b.Heading
	}
	return angle
}

func (b *brush) accent() paint.Color { return b.step.Accent.With(b.own, b.DangerColor) }

func (b *brush) shade() paint.Color { return b.step.Shade.With(b.own, b.DangerColor) }

// drawFlourish runs a boss's own steps inside one of the effects that all bosses share.
func drawFlourish(b *brush) {
	steps := b.Flourish
	b.Flourish = nil // prevents endless recursion
	new(Painter).Draw(b.Context, steps, &b.State)
}
