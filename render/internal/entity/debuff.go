package entity

import (
	"altair/assets"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var hexColor = paint.FromRGBA(assets.Arcane[2]).Mix(paint.Blue, 0.25)

// drawHeroDebuffs shows why a hero will not walk, will not fire or is slow. They are marks, since a
// player who cannot see the reason takes it for a fault.
func drawHeroDebuffs(dc *layer.Context, h *world.Hero, b *body, pos paint.Vec) {
	if h.StunTimer > 0 {
		drawHeroStunStars(dc, b.headPos(pos))
	}
	if h.SilenceTimer > 0 {
		badge := paint.Pose{Pos: b.headPos(pos).Add(paint.XY(30, -8+2*paint.Sine(2*dc.Time)))}
		dc.Marks.Sprite(dc.Atlas.Sprite("mark/silenced"), badge, paint.White)
	}
	if lost := (h.Buffs[world.SlowDebuff].Amount + h.Buffs[world.SecondSlowDebuff].Amount).Float(); lost > 0 {
		drawBallAndChain(dc, b.footPos(pos), h.Facing.Radians()+paint.FullTurn/2, lost)
	}
}

func drawHeroStunStars(dc *layer.Context, head paint.Vec) {
	const stars = 3
	for i := range stars {
		dir := paint.Polar((1.5*dc.Time+float64(i)/stars)*paint.FullTurn, 26)
		pose := paint.Pose{Pos: head.Add(paint.XY(dir.X, dir.Y/3-2)), Frame: 1}
		dc.Marks.Outline(dc.Twinkle, pose, paint.Black)
		dc.Marks.Sprite(dc.Twinkle, pose, paint.Gold)
	}
}

// drawBallAndChain drags a ball and chain from a hero's ankle. The ball grows with the share of speed lost.
func drawBallAndChain(dc *layer.Context, foot paint.Vec, angle, lost float64) {
	const links = 5
	ankle, dir := foot.Up(4), paint.Polar(angle, 54)
	ball := ankle.Add(paint.XY(dir.X, 0.6*dir.Y))
	for i := range links {
		link := ankle.Lerp(ball, float64(i+1)/(links+1))
		dc.Marks.Ring(paint.Circle(link.Up(3*float64(i%2)), 5), paint.ArtPixel, hexColor)
	}
	dc.Marks.Sprite(dc.Atlas.Sprite("mark/shackle"), paint.Pose{Pos: ball, Stretch: paint.UniformStretch(1 + min(lost, 0.6))}, paint.White)
	fx.DrawTwinkle(dc, ball.Up(10+20*paint.Fract(dc.Time)), paint.Fract(dc.Time), hexColor)
}
