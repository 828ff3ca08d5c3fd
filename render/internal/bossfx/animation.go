package bossfx

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (style Style) entranceAnimation() fx.Animation {
	return fx.Animation{Seconds: 2, Shake: 12, Flash: 0.35, Draw: func(dc *layer.Context, e *fx.Effect) {
		style.drawSignature(dc, e)
		burst := subEffect(e, 0, 0.6)
		burst.DrawShockwave(dc.Air, e.Reach)
		burst.DrawSparks(dc.Air, 26, 300)
		fx.DrawLightPillar(dc.Air, e.Pos.Up(-30), 130*(1-burst.Age), 600, e.Color.Fade(burst.FadeOut()))
		dc.AddFlashLight(e.Pos, e.Reach, e.Color, e.FadeOut())
	}}
}

// enrageAnimation throws the boss's own shape outward, three times over.
func (style Style) enrageAnimation() fx.Animation {
	return fx.Animation{Seconds: 1.4, Shake: 10, Flash: 0.25, Draw: func(dc *layer.Context, e *fx.Effect) {
		style.drawSignature(dc, e)
		for i := range 3 {
			if echo := subEffect(e, 0.15*float64(i), 0.6+0.15*float64(i)); echo.Age > 0 {
				dc.Danger.Silhouette(e.Sprite, paint.Pose{Pos: e.Pos.Up(20), Stretch: paint.UniformStretch(1 + 1.3*paint.EaseOut(echo.Age))}, e.Color.Additive(0.3*echo.FadeOut()))
				echo.DrawShockwave(dc.Floor, e.Reach/2)
			}
		}
		dc.AddFlashLight(e.Pos, e.Reach, e.Color, e.FadeOut())
	}}
}

// deathAnimation cracks the boss open with light, and then bursts it.
func (style Style) deathAnimation() fx.Animation {
	const bursts = 0.4
	return fx.Animation{Seconds: 3.2, Shake: 16, Flash: 0.6, FlashAt: bursts, Draw: func(dc *layer.Context, e *fx.Effect) {
		if e.Age < bursts {
			dying := subEffect(e, 0, bursts)
			drawDeathBuildup(dc, &dying)
			return
		}
		after := subEffect(e, bursts, 1)
		dc.Air.Glow(e.Pos, 620, paint.Black.Fade(0.7-after.Age))
		style.drawSignature(dc, &after)
		after.DrawShards(dc, 6, 240)
		after.DrawShockwave(dc.Danger, e.Reach)
		after.DrawSparks(dc.Danger, 60, 460)
		dc.Danger.Glow(e.Pos, 380, paint.White.Additive(dc.IfFlashesOn(paint.Ramp(after.Age, 0.2, 0))))
		dc.AddFlashLight(e.Pos, e.Reach, paint.White, after.FadeOut())
		after.Color = paint.Gold
		after.DrawTwinkles(dc, 40, 220, 140)
	}}
}

func drawDeathBuildup(dc *layer.Context, e *fx.Effect) {
	const rays = 11
	dc.Air.Glow(e.Pos, 620, paint.Black.Fade(0.7*paint.Clamp01(3*e.Age)))
	for i := range rays {
		grown := paint.EaseOut(4 * (e.Age - float64(i)/rays))
		tip := e.Pos.AddPolar(2.4*float64(i)+0.3*e.Age, (220+200*e.Seed.Float(i))*grown)
		dc.Danger.TaperedLine(paint.LineEnd{Pos: e.Pos, Width: 6, Color: e.Color.Mix(paint.White, 0.5).Additive(0.9)}, paint.LineEnd{Pos: tip, Width: 50 * grown})
	}
	pose := paint.Pose{Pos: e.Pos.Up(20+24*e.Age).AddPolar(0, 6*e.Age*paint.Sine(19*dc.Time)), Stretch: paint.UniformStretch(1 + 0.15*e.Age*e.Age)}
	dc.Danger.Sprite(e.Sprite, pose, paint.White)
	dc.Danger.Silhouette(e.Sprite, pose, paint.White.Fade(e.Age*e.Age*e.Age))
	dc.AddLight(e.Pos, 250+400*e.Age, e.Color, 1)
}

// subEffect is a part of an effect's life, as an effect of its own.
func subEffect(e *fx.Effect, from, to float64) fx.Effect {
	part := *e
	part.Age = min(paint.Ramp(e.Age, from, to), 0.999)
	if e.Age >= to {
		part.Opacity = 0
	}
	return part
}
