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

type routine func(dc *layer.Context, e *State, s *Step)

// each makes a routine out of a function that draws the i-th of a step's count particles.
func each(draw func(dc *layer.Context, e *State, s *Step, i int)) routine {
	return func(dc *layer.Context, e *State, s *Step) {
		for i := range e.count {
			draw(dc, e, s, i)
		}
	}
}

// routines are the values of a step's "draw" key. effects.toml describes each.
var routines = map[string]routine{
	// shapes.go
	"afterimages": each(drawAfterimages), "chevrons": drawChevrons, "clock": drawClock, "cracks": drawCracks,
	"crescent": each(drawCrescent), "cross": drawCross, "crosshair": drawCrosshair, "dashed-ring": drawDashedRing,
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
	"rubble": each(drawRubble), "seal": drawSeal, "shards": drawShards, "smoke": drawSmoke, "sparks": drawSparks,
	"speed-lines": drawSpeedLines, "splash": each(drawSplash), "splash-dots": each(drawSplashDots), "splinters": each(drawSplinters),
	"streaks": drawStreaks, "tossed-sprites": each(drawTossedSprites), "twinkles": each(drawTwinkles),
	// strikes.go
	"cored-beam": drawCoredBeam, "lashes": drawLashes, "lightning": drawLightning, "ray-swipe": drawRaySwipe, "spear": drawSpear,
	"spin-sprite": each(drawSpinSprite), "spin-trail": each(drawSpinTrail), "storm-cloud": drawStormCloud, "swipe": drawSwipe,
	"twisted-beam": drawTwistedBeam,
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
	"set": func(*layer.Context, *State, *Step) {}, "spread": spreadPool, "hop": hop, "delay": delayRandomly,
	"linger": fadeInAndOut, "face-orbit": faceAlongOrbit,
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

// Painter runs steps. It holds their scratch state, which would otherwise escape to the heap.
type Painter struct{ shared, current State }

// Draw runs the steps in order. It doesn't change e.
func (p *Painter) Draw(dc *layer.Context, steps []Step, e *State) {
	p.shared = *e
	p.shared.Zoom = cmp.Or(e.Zoom, 1)
	if e.Sprite == nil {
		p.shared.Sprite = dc.Twinkle
	}
	for i := range steps {
		s, e := &steps[i], &p.current
		if *e = p.shared; !s.applyTiming(e) {
			continue
		}
		if s.moves {
			s.applyOffset(e)
		}
		s.applyColor(dc, e)
		s.applySize(e)
		if s.routine(dc, e, s); s.isModifier {
			p.shared = *e
		}
	}
}

// applyTiming rescales the age to the step's own period, and reports whether the step is active.
func (s *Step) applyTiming(e *State) bool {
	switch {
	case s.Ticks > 0:
		e.Age *= e.Duration / s.Ticks
	case s.During[0] != s.During[1]:
		e.Age = (e.Age - s.During[0]) / (s.During[1] - s.During[0])
	default:
		return true
	}
	return e.Age >= 0 && (e.Age < 1 || s.During[0] > s.During[1])
}

func (s *Step) applyOffset(e *State) {
	if s.AtStart {
		e.Pos = e.From
	}
	risen := e.Age
	if s.Rise[1] != 0 {
		risen = paint.EaseOut(s.Rise[1] * e.Age)
	}
	e.Pos = e.posBehind(s.Behind[0], s.Behind[1]).AddPolar(e.Heading, s.Ahead*e.Radius).Up(s.Up + s.Rise[0]*risen)
}

func (s *Step) applyColor(dc *layer.Context, e *State) {
	if e.canvas = dc.Canvas(s.layer); s.Sprite != nil {
		e.Sprite = s.Sprite.Sprite
	}
	if e.own, e.Color = e.Color, s.Color.With(e.Color, dc.DangerColor); s.Additive {
		e.Color.A = 0
	}
	if s.Solid {
		e.Opacity = 1
	}
	if s.Thin[0] != 0 {
		e.Edge, e.Fill = e.Edge*s.Thin[0], e.Fill*s.Thin[1]
	}
	if e.Opacity *= s.Alpha * (1 - s.Edge*(1-e.Edge)); s.Fade[0] != s.Fade[1] {
		e.Opacity *= paint.Ramp(e.Age, s.Fade[1], s.Fade[0])
	}
	if s.Swell {
		e.Opacity *= paint.Parabola(e.Age)
	}
	if s.Warn {
		e.Opacity *= e.warningOpacity()
	}
}

func (s *Step) applySize(e *State) {
	zoom, start := 1.0, s.From+s.FromScale*e.Radius
	if s.Zoom {
		zoom = e.Zoom
	}
	if e.width = s.Width + s.Depth*e.Radius; s.resizes {
		e.Radius = s.Size*zoom + s.Scale*e.Radius + s.Reach*e.Length
	} else {
		e.width *= zoom
	}
	if s.Grow[1] != 0 {
		e.Radius = start + (e.Radius-start)*paint.EaseOut(s.Grow[0]+s.Grow[1]*e.Age)
	} else if s.Power != 0 {
		e.Radius = start + (e.Radius-start)*math.Pow(e.Age, s.Power)
	}
	if e.count = max(s.Count, 1); s.Spacing > 0 {
		e.count = s.Count + int(e.Radius/s.Spacing)
	}
	e.count = min(e.count, s.Limit)
}

// angle sums the step's angle keys.
func (s *Step) angle(e *State) float64 {
	angle := s.Angle + s.Turn*e.Age + s.Spin*e.Time + s.Jitter*e.Seed.Float(0)
	if s.Aim {
		angle += e.Heading
	}
	return angle
}

func (s *Step) accent(dc *layer.Context, e *State) paint.Color {
	return s.Accent.With(e.own, dc.DangerColor)
}

func (s *Step) shade(dc *layer.Context, e *State) paint.Color {
	return s.Shade.With(e.own, dc.DangerColor)
}

// drawFlourish runs a boss's own steps inside one of the effects that all bosses share.
func drawFlourish(dc *layer.Context, e *State, _ *Step) {
	steps := e.Flourish
	e.Flourish = nil // prevents endless recursion
	new(Painter).Draw(dc, steps, e)
}
