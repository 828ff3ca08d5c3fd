// Package bossfx stages a boss's entrance, its changes of phase and its death. The three have the
// same shape for every boss, and each boss brings a colour and a flourish of its own.
package bossfx

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Style is what sets one boss's moments apart.
type Style struct {
	Color paint.Color
	// Arrival is the Grow that its body starts from as it enters.
	Arrival  paint.Vec
	flourish func(*layer.Stage, *fx.Effect)
}

var styles = map[string]Style{
	"hollow-king":      {paint.Frost, paint.XY(0.2, -1), splitEarth},
	"crimson-countess": {paint.Blood, paint.XY(-1, 0), looseBats},
	"malachar":         {paint.Leaf, paint.XY(-1, 2.5), callSouls},
	"terminus":         {paint.Arcane, paint.XY(-1, -1), openRift},
}

// Of is the style of a boss's Look.
func Of(look string) Style {
	if style, own := styles[look]; own {
		return style
	}
	return styles["hollow-king"]
}

// Effect is the showing of a BossArrived, a BossEnraged or a BossSlain.
func (style Style) Effect(event *world.Event, body *atlas.Sprite) fx.Effect {
	e := fx.Effect{Pos: paint.At(event.Pos), Reach: 900, Color: style.Color, Sprite: body, Strength: 1}
	switch event.Kind {
	case world.BossArrived:
		e.Play = style.entrance()
	case world.BossEnraged:
		e.Play = style.rage()
	default:
		e.Play = style.downfall()
	}
	return e
}
