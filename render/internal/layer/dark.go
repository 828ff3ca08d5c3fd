package layer

import (
	"altair/game/world"
	"altair/render/internal/paint"
)

// beaconRadius is how far a Beacon lights.
const beaconRadius = 100

// litArea is a patch of light in the darkness.
type litArea struct {
	pos    paint.Vec
	radius float64
}

// IsDark reports whether the game type shows only what is Lit.
func (dc *Context) IsDark() bool { return dc.World.Run.Modifiers.Darkness }

// IsLit reports whether this screen may show what is at a place. Unless it is Dark, it always may.
func (dc *Context) IsLit(at paint.Vec) bool { return dc.Visibility(at) > 0 }

// Visibility falls from 1 to 0 over the rim of the light, so that a foe can fade in.
func (dc *Context) Visibility(at paint.Vec) float64 {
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

// AddBeacon lights a place in the darkness for everyone.
func (dc *Context) AddBeacon(at paint.Vec, color paint.Color) {
	dc.addLitArea(litArea{at, beaconRadius}, color)
}

// drawDarkness leaves just enough light to feel one's way by, except round this screen's side.
func (dc *Context) drawDarkness() {
	dc.fillView(dc.lights, paint.Color{R: 0.07, G: 0.075, B: 0.13, A: 1})
	// The followed hero's light outlasts them, or a fall would black out the screen.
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

// addLitArea is even almost to its edge, so that what looks lit is Lit.
func (dc *Context) addLitArea(p litArea, color paint.Color) {
	const discs, step = 6, 0.06
	dc.litAreas = append(dc.litAreas, p)
	light := color.Fade(0.17)
	light.A = 0.3
	for i := range discs {
		dc.lights.Ring(paint.Circle(p.pos, p.radius*(1-step*float64(i))), p.radius, light)
	}
}
