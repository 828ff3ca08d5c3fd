package marker

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawHighlights stands a pillar of light on each of those heroes that is no foe.
func DrawHighlights(dc *layer.Context, seats world.SeatSet) {
	for id := range (seats & dc.World.PlayingSeats()).All() {
		if !allegiance.IsFoe(dc, id) {
			fx.DrawLightPillar(dc.Danger, dc.HeroDrawPos(id), 54+4*paint.Sine(2*dc.Time), 2*dc.Camera.HalfSize.Y, allegiance.SeatColor(dc, id))
		}
	}
}
