package entity

import (
	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawHealthBars shows a hero's HP and shield, unless both are full.
func drawHealthBars(dc *layer.Context, h *world.Hero, foot paint.Vec, opacity float64) {
	shields := dc.World.Run.Modifiers.Shields
	if h.HP >= h.Stats.MaxHP && h.Shield >= shields {
		return
	}
	fraction, color := paint.Clamp01(h.HP.Float()/h.Stats.MaxHP.Float()), paint.Green
	if fraction < 0.35 {
		color = paint.Red.Mix(paint.White, 0.3*paint.Sine(2*dc.Time))
	}
	top := foot.Up(-12)
	if shields > 0 {
		drawBar(dc, top, h.Shield.Float()/shields.Float(), paint.Frost, paint.Blue, opacity)
		top = top.Up(-6)
	}
	drawBar(dc, top, fraction, color, paint.Red, opacity)
}

func drawBar(dc *layer.Context, top paint.Vec, fraction float64, full, empty paint.Color, opacity float64) {
	const width = 36
	corner := top.Sub(paint.XY(width/2, 0))
	dc.Marks.Rect(corner.Sub(paint.XY(2, 2)), paint.XY(width+4, 8), paint.Black.Fade(opacity))
	dc.Marks.Rect(corner, paint.XY(width, 4), paint.Black.Mix(empty, 0.3).Fade(opacity))
	if fraction > 0 {
		dc.Marks.Rect(corner, paint.XY(max(width*paint.Clamp01(fraction), 2), 4), full.Fade(opacity))
	}
}

// drawRisingParticles draws specks rising through a box whose bottom centre is foot.
func drawRisingParticles(dc *layer.Context, foot, size paint.Vec, count int, color paint.Color) {
	for i := range count {
		cycles := 0.8*dc.Time + float64(i)/float64(count)
		risen, side := paint.Fract(cycles), paint.Seed(i).SignedFloat(int(cycles))
		dc.Air.Dot(foot.Add(paint.XY(0.6*size.X*side, -size.Y*risen)), 4, color.Fade(paint.Parabola(risen)))
	}
}

func drawBuffs(dc *layer.Context, h *world.Hero, b *body, pos paint.Vec) {
	strength := dc.SeatOpacity(h.Seat)
	if shield := h.Statuses().Get(data.Shielded); shield.Amount > 0 {
		color := paint.Frost.Fade(strength * paint.Ramp(shield.Remaining.Seconds().Float(), -0.3, 1))
		bubble := paint.CircleArc(pos.Up(4), 34+paint.Sine(dc.Time))
		dc.Danger.GradientRing(bubble, 13, color.Additive(0.35), paint.Transparent)
		dc.Danger.Ring(bubble, paint.ArtPixel, color.Fade(0.7))
		dc.Danger.Crescent(paint.SectorArc(bubble.Center, 29, -2.3, 1.1), 4, color.Mix(paint.White, 0.6*strength))
	}
	if h.Statuses().Get(data.HeroicRescue).Amount > 0 {
		dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(44, 22), paint.Orange.Additive(0.6*strength))
		drawRisingParticles(dc, b.footPos(pos), b.size, 6, paint.Gold.Fade(strength))
	}
	charges := min(h.Statuses().Get(data.Surging).Charges, 8)
	for i := range charges {
		dir := paint.Polar((0.7*dc.Time+float64(i)/float64(charges))*paint.FullTurn, 30)
		spark := pos.Add(paint.XY(dir.X, dir.Y/2))
		dc.Air.Glow(spark, 16, paint.Blue.Additive(0.8*strength))
		fx.DrawTwinkle(dc, spark, 0.3, paint.Frost.Fade(strength))
	}
}

var chainColor = paint.FromRGBA(assets.Arcane[2]).Mix(paint.Blue, 0.25)

// drawHeroDebuffs shows why a hero is stunned, silenced or slow. These go on the top layer, because a player who can't see the
// reason will think it's a bug.
func drawHeroDebuffs(dc *layer.Context, h *world.Hero, b *body, pos paint.Vec) {
	if h.Stunned {
		drawHeroStunStars(dc, b.headPos(pos))
	}
	if h.Silenced {
		badge := paint.Pose{Pos: b.headPos(pos).Add(paint.XY(30, -8+2*paint.Sine(2*dc.Time)))}
		dc.Marks.Sprite(dc.Atlas.Sprite("mark/silenced"), badge, paint.White)
	}
	if lost := (h.Statuses().Get(data.Hexed).Amount).Float(); lost > 0 {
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

// drawBallAndChain draws a ball and chain on a hero's ankle. The ball grows with the fraction of speed lost.
func drawBallAndChain(dc *layer.Context, foot paint.Vec, angle, lost float64) {
	const links = 5
	ankle, dir := foot.Up(4), paint.Polar(angle, 54)
	ball := ankle.Add(paint.XY(dir.X, 0.6*dir.Y))
	for i := range links {
		link := ankle.Lerp(ball, float64(i+1)/(links+1))
		dc.Marks.Ring(paint.CircleArc(link.Up(3*float64(i%2)), 5), paint.ArtPixel, chainColor)
	}
	dc.Marks.Sprite(dc.Atlas.Sprite("mark/shackle"), paint.Pose{Pos: ball, Stretch: paint.UniformStretch(1 + min(lost, 0.6))}, paint.White)
	fx.DrawTwinkle(dc, ball.Up(10+20*paint.Fract(dc.Time)), paint.Fract(dc.Time), chainColor)
}

// shieldRadius matches the shield effects in effects.toml.
const shieldRadius = 31

// drawTeamRing is smooth for a teammate and spiked for an opponent, so they can be told apart without colour.
func drawTeamRing(dc *layer.Context, id world.SeatID, foot paint.Vec, color paint.Color) {
	ring := "mark/friend-ring"
	if dc.IsFoe(id) {
		ring = "mark/foe-ring"
	}
	dc.Marks.Sprite(dc.Atlas.Sprite(ring), paint.Pose{Pos: foot.Up(4)}, color)
}

// drawSpawnProtection draws a golden shell around a hero who has just respawned. It fades before it ends.
func drawSpawnProtection(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	if h.ImmuneTimer == 0 || h.DashTimer > 0 {
		return
	}
	color := paint.Gold.Fade(opacity * paint.Ramp(h.ImmuneTimer.Seconds().Float(), -0.2, 0.5))
	shell := paint.CircleArc(pos.Up(4), shieldRadius+4)
	dc.Danger.GradientRing(shell, 16, color.Additive(0.5), paint.Transparent)
	dc.Danger.Ring(shell, paint.ArtPixel, color)
	dc.Danger.DashedCircle(shell.Center, shell.Radius+6, 3*dc.Time, 6, color)
}

// drawShieldRecharge closes a ring around a hero as the shield comes back.
func drawShieldRecharge(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	maxShield := dc.World.Run.Modifiers.Shields
	if h.Shield >= maxShield || h.TicksSinceHit < dc.World.Rules.Duel.ShieldRegenDelay {
		return
	}
	fraction := h.Shield.Float() / maxShield.Float()
	ring := paint.SectorArc(pos.Up(4), shieldRadius, paint.FullTurn/4, paint.FullTurn*fraction)
	dc.Danger.GradientRing(ring, 12, paint.Frost.Additive(0.3*opacity), paint.Transparent)
	dc.Danger.Ring(ring, paint.ArtPixel, paint.Frost.Fade(0.7*opacity))
}
