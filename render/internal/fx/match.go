package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a contest's prizes and turns.
var (
	OrbBurst    = Animation{Draw: drawOrbBurst, Seconds: 0.6, Shake: 1.5}
	CrystalHit  = Animation{Draw: drawCrystalHit, Seconds: 0.45}
	RoundSignal = Animation{Draw: drawRoundSignal, Seconds: 0.9, FollowsHero: true, Flash: 0.25}
	GateWarning = Animation{Draw: drawGateWarning, Seconds: 1.6, Shake: 4}
)

func drawOrbBurst(dc *layer.Context, e *Effect) {
	const rays = 8
	for i := range rays {
		heading, color := float64(i)/rays*paint.FullTurn, e.Color.Mix(paint.White, 0.6).Fade(2*e.FadeOut())
		tip := (50 + 34*float64(i%2)) * paint.EaseOut(2*e.Age)
		dc.Danger.TaperedLine(paint.LineEnd{Pos: e.Pos.AddPolar(heading, tip*e.Age), Width: 9 * (1 - e.Age), Color: color}, paint.LineEnd{Pos: e.Pos.AddPolar(heading, tip), Color: color})
	}
	e.DrawShockwave(dc.Danger, 70)
	e.DrawTwinkles(dc, 10, 50, 50)
	dc.AddFlashLight(e.Pos, 220, e.Color, e.FadeOut())
}

// drawCrystalHit knocks splinters off the crystal.
func drawCrystalHit(dc *layer.Context, e *Effect) {
	splinters := *e
	splinters.Pos = e.Pos.Up(24)
	splinters.DrawSparks(dc.Danger, 10, 70)
	dc.Danger.Ring(paint.Circle(e.Pos, 36+30*paint.EaseOut(e.Age)), 3, paint.Red.Fade(e.FadeOut()))
}

func drawRoundSignal(dc *layer.Context, e *Effect) { e.DrawShockwave(dc.Air, e.Reach) }

// drawGateWarning marks a gate that a wave is about to come through.
func drawGateWarning(dc *layer.Context, e *Effect) {
	DrawLightPillar(dc.Danger, e.Pos, 70*(1-e.Age*e.Age), 260, e.Color.Fade(2*e.FadeOut()))
	e.DrawShockwave(dc.Floor, e.Reach)
	e.DrawSmoke(dc, 8, 50, paint.Gray.Fade(0.7))
	dc.AddLight(e.Pos, 2*e.Reach, e.Color, e.FadeOut())
}
