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
	// EntranceStretch is the Grow that its body starts from as it enters.
	EntranceStretch paint.Vec
	drawSignature   func(*layer.Context, *fx.Effect)
}

var styles = map[string]Style{
	"hollow-king":      {paint.Frost, paint.XY(0.2, -1), drawGroundCracks},
	"crimson-countess": {paint.Red, paint.XY(-1, 0), drawBatSwarm},
	"malachar":         {paint.Green, paint.XY(-1, 2.5), drawRisingSouls},
	"terminus":         {paint.Purple, paint.XY(-1, -1), drawRift},
}

// StyleFor is the style of a boss's Look.
func StyleFor(look string) Style {
	if style, own := styles[look]; own {
		return style
	}
	return styles["hollow-king"]
}

// EffectFor is the showing of a BossArrived, a BossPhaseChanged or a BossSlain.
func (style Style) EffectFor(event *world.Event, body *atlas.Sprite) fx.Effect {
	e := fx.Effect{Pos: paint.FromFixed(event.Pos), Reach: 900, Color: style.Color, Sprite: body, Opacity: 1}
	switch event.Kind {
	case world.BossArrived:
		e.Animation = style.entranceAnimation()
	case world.BossPhaseChanged:
		e.Animation = style.enrageAnimation()
	default:
		e.Animation = style.deathAnimation()
	}
	return e
}
