package layer

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/paint"
)

// lightCellSize is how many world pixels share one pixel of the light map.
const lightCellSize = 6

// doubleMultiply gives source × destination × 2. The light map stores each multiplier halved, so it can brighten as well as darken.
var doubleMultiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// drawAmbientLight draws the moonlight, which falls off toward the corners as a vignette.
func (dc *Context) drawAmbientLight() {
	dc.litAreas = dc.litAreas[:0]
	if dc.IsDark() {
		dc.drawDarkness()
		return
	}
	moonlight := paint.Color{R: dc.Moonlight[0], G: dc.Moonlight[1], B: dc.Moonlight[2]}
	dc.fillView(dc.lights, paint.Color{R: dc.Ambient[0], G: dc.Ambient[1], B: dc.Ambient[2], A: 1})
	dc.lights.EllipseGlow(dc.Camera.Center, dc.Camera.HalfSize.Mul(2.4), moonlight.Fade(1-0.8*dc.dimming))
}

func (dc *Context) fillView(on *paint.Canvas, color paint.Color) {
	on.Dot(dc.Camera.Center, 4*dc.Camera.HalfSize.Len(), color)
}

// AddLight casts a steady light on the ground and the creatures around a position. In darkness, a light outside the lit
// areas is skipped, since it would reveal its owner.
func (dc *Context) AddLight(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	// Lights blend as well as add, so that many in one place level off instead of glaring.
	// They are mixed with white, or a deep colour would darken more than it lights.
	// On a cluttered screen they stop brightening, or a hundred of them would wash out the ground and the horde.
	ceiling := 0.68 - 0.17*dc.Clutter
	light := color.Mix(paint.White, 0.25).Fade(ceiling)
	light.A = 0.9
	dc.lights.Glow(at, radius, light.Fade(brightness*dc.VisibilityInDarkness(at)))
}

const beaconRadius = 100

type litArea struct {
	pos    paint.Vec
	radius float64
}

// IsDark reports whether the game type hides everything that isn't lit.
func (dc *Context) IsDark() bool { return dc.World.Run.Modifiers.Darkness }

// IsLit reports whether this screen may show what is at a position. Without darkness it always may.
func (dc *Context) IsLit(at paint.Vec) bool { return dc.VisibilityInDarkness(at) > 0 }

// VisibilityInDarkness falls from 1 to 0 at the edge of the light, so that opponents fade in.
func (dc *Context) VisibilityInDarkness(at paint.Vec) float64 {
	const rim = 30
	if !dc.IsDark() {
		return 1
	}
	seen := 0.0
	for _, p := range dc.litAreas {
		seen = max(seen, paint.Ramp(at.Sub(p.pos).Len(), p.radius, p.radius-rim))
	}
	return seen
}

// AddBeaconLight lights an area in darkness, for everyone.
func (dc *Context) AddBeaconLight(at paint.Vec, color paint.Color) {
	dc.addLitArea(litArea{at, beaconRadius}, color)
}

// drawDarkness leaves just enough light to navigate by, except around this screen's team.
func (dc *Context) drawDarkness() {
	dc.fillView(dc.lights, paint.Color{R: 0.07, G: 0.075, B: 0.13, A: 1})
	// The followed hero keeps their light after dying, or the screen would go black.
	lightSeats := dc.World.SeatsOnMap() | dc.Follow.AsSet()&dc.World.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero })
	for id := range lightSeats.All() {
		for watched := range dc.WatchedSeats().All() {
			if !dc.World.AreOpponents(watched, id) {
				dc.addLitArea(litArea{dc.HeroDrawPos(id), dc.World.Rules.Duel.DarkSight.Float()}, paint.White.Mix(paint.Gold, 0.2))
				break
			}
		}
	}
}

// addLitArea lights evenly almost to the edge, so that what looks lit matches IsLit.
func (dc *Context) addLitArea(p litArea, color paint.Color) {
	const discs, step = 6, 0.06
	dc.litAreas = append(dc.litAreas, p)
	light := color.Fade(0.17)
	light.A = 0.3
	for i := range discs {
		dc.lights.Ring(paint.CircleArc(p.pos, p.radius*(1-step*float64(i))), p.radius, light)
	}
}

// targetDimming is how much a dark boss phase or the finale dims the scene, from 0 to 1. The night is darkest just before dawn.
func targetDimming(w *world.World) float64 {
	if w.Run.Dawn.HasBegun() {
		return 1 - w.DawnSweep().Float()
	}
	if w.AnyBossPhase(func(p *data.Phase) bool { return p.Dark }) {
		return 1
	}
	if w.Run.Clock < w.Rules.Director.Finale.At {
		return 0
	}
	return 0.6
}

func (dc *Context) updateDimming() {
	const rate = 1.5
	dc.dimming = paint.Approach(dc.dimming, targetDimming(dc.World), rate, dc.Delta)
}

// GroundTint darkens the ground during a dark boss phase or the finale. Creatures are dimmed far less, so threats stay visible.
func (dc *Context) GroundTint() paint.Color {
	return paint.White.Mix(paint.Color{R: 0.56, G: 0.36, B: 0.46, A: 1}, dc.dimming)
}

const (
	// minFlashInterval keeps flashes below three a second. More can cause seizures.
	minFlashInterval = 0.5
	flashSeconds     = 0.4
	// maxFlashLightRadius covers a fifth of the view. Anything bigger must use FlashScreen.
	maxFlashLightRadius = 240
)

// screenFlash is the latest flash that was allowed.
type screenFlash struct {
	color    paint.Color
	cooldown float64 // seconds until the next is allowed
}

// FlashScreen lights the whole screen for a moment, unless flashes are off or there has just been one.
func (dc *Context) FlashScreen(color paint.Color, brightness float64) {
	if dc.Flashes && dc.flash.cooldown == 0 {
		dc.flash = screenFlash{color.Mix(paint.White, 0.5).Additive(brightness), minFlashInterval}
	}
}

func (dc *Context) drawScreenFlash() {
	remaining := paint.Ramp(minFlashInterval-dc.flash.cooldown, flashSeconds, 0)
	if dc.Flashes && remaining > 0 {
		dc.fillView(dc.Danger, dc.flash.color.Fade(remaining*remaining))
	}
	dc.flash.cooldown = max(dc.flash.cooldown-dc.Delta, 0)
}

// AddFlashLight is AddLight for brief lights. It does nothing when flashes are off.
func (dc *Context) AddFlashLight(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	if dc.Flashes {
		dc.AddLight(at, min(radius, maxFlashLightRadius), color, brightness)
	}
}

// ZeroIfFlashesOff returns the value that drives a flicker, or 0 when flashes are off.
func (dc *Context) ZeroIfFlashesOff(value float64) float64 {
	if dc.Flashes {
		return value
	}
	return 0
}

// FlameBrightness is the flickering brightness of a lamp or a candle, a little under 1.
func (dc *Context) FlameBrightness(seed paint.Seed) float64 {
	return 0.85 + 0.15*seed.Noise(paint.XY(dc.ZeroIfFlashesOff(dc.Time), 0), 0.15)
}
