package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a fight between heroes, and of a fall that is not the end.
var (
	HeroHit     = Animation{Draw: drawHeroHit, Seconds: 0.3, FollowsHero: true, Shake: 3.5}
	ShieldHit   = Animation{Draw: drawShieldHit, Seconds: 0.35, FollowsHero: true, Shake: 1.5}
	ShieldBreak = Animation{Draw: drawShieldBreak, Seconds: 0.5, FollowsHero: true, Shake: 5}
	FriendHeal  = Animation{Draw: drawFriendHeal, Seconds: 0.7, FollowsHero: true}
	HeroShatter = Animation{Draw: drawHeroShatter, Seconds: 0.8, Shake: 8}
	KillMarker  = Animation{Draw: drawKillMarker, Seconds: 1.1, Shake: 3}
	Respawn     = Animation{Draw: drawRespawn, Seconds: 0.7, FollowsHero: true}
)

// ShieldRadius is the radius of a shield.
const ShieldRadius = 31

func drawHeroHit(dc *layer.Context, e *Effect) { e.DrawSparks(dc.Danger, 9, 52) }

// drawShieldHit lights the facets of a shield, most of all on the side that the Heading points to.
func drawShieldHit(dc *layer.Context, e *Effect) {
	const facets = 8
	for i := range facets {
		offset := float64(i) / facets
		color := e.Color.Mix(paint.White, 0.6*(1-e.Age)).Fade(1.5 * e.FadeOut() * (1 - 0.8*paint.Parabola(offset)))
		facet := paint.Sector(e.Pos.Up(4), ShieldRadius+4*paint.Parabola(e.Age), e.Heading+offset*paint.FullTurn, 0.66)
		dc.Danger.GradientRing(facet, 14, color.Fade(0.6), paint.Transparent)
		dc.Danger.Ring(facet, 3, color)
	}
}

func drawShieldBreak(dc *layer.Context, e *Effect) {
	const shards = 12
	e.DrawShockwave(dc.Danger, 2*ShieldRadius)
	for i := range shards {
		heading := (float64(i) + e.Seed.Float(i)) / shards * paint.FullTurn
		pos := e.Pos.AddPolar(heading, ShieldRadius*(1+1.6*paint.EaseOut(e.Age)*e.Seed.Float(-i))).Up(-24 * e.Age * e.Age)
		color := e.Color.Mix(paint.White, 0.7*e.Seed.Float(i)).Fade(2 * e.FadeOut())
		dc.Danger.TaperedLine(paint.LineEnd{Pos: pos, Width: 8, Color: color}, paint.LineEnd{Pos: pos.AddPolar(heading+8*e.Age*e.Seed.SignedFloat(i), 14), Color: color})
	}
}

func drawFriendHeal(dc *layer.Context, e *Effect) {
	e.DrawHealSigns(dc, 3)
	dc.Air.Glow(e.Pos, 50, e.Color.Additive(0.6*e.FadeOut()))
}

// DrawHealSigns floats the signs of healing up from a hero.
func (e *Effect) DrawHealSigns(dc *layer.Context, count int) {
	for i := range count {
		risen := paint.Ramp(e.Age, 0.4*e.Seed.Float(i), 1)
		across := 56 * ((float64(i)+e.Seed.Float(-1-i))/float64(count) - 0.5)
		pose := paint.Pose{Pos: e.Pos.Add(paint.XY(across, 10-60*risen))}
		dc.Marks.Sprite(dc.Atlas.Sprite("effect/plus"), pose, e.Color.Fade(2*e.Opacity*paint.Parabola(risen)))
	}
}

// drawHeroShatter bursts a hero into pieces. No soul leaves, since it will be back.
func drawHeroShatter(dc *layer.Context, e *Effect) {
	e.DrawShockwave(dc.Air, 100)
	e.DrawSmoke(dc, 5, 24, e.Color.Mix(paint.Gray, 0.5).Fade(0.8))
	e.DrawShards(dc, 4, 70)
	e.DrawSparks(dc.Danger, 16, 100)
	dc.AddFlashLight(e.Pos, 240, e.Color, e.FadeOut())
}

// drawKillMarker stamps a skull over a kill.
func drawKillMarker(dc *layer.Context, e *Effect) {
	skull, landed := dc.Atlas.Sprite("mark/slain"), paint.EaseOut(5*e.Age)
	pose := paint.Pose{Pos: e.Pos.Up(34 + 26*e.Age), Stretch: paint.UniformStretch(3 - 1.5*landed)}
	dc.Marks.Outline(skull, pose, e.Color.Fade(4*e.FadeOut()*landed))
	dc.Marks.Sprite(skull, pose, paint.Bone.Fade(4*e.FadeOut()*landed))
}

// drawRespawn is a beam that narrows on a hero, and a ring that closes in.
func drawRespawn(dc *layer.Context, e *Effect) {
	DrawLightPillar(dc.Danger, e.Pos, 60*(1-e.Age), 340, e.Color.Mix(paint.White, 0.3).Fade(2*e.FadeOut()))
	dc.Danger.Ring(paint.Circle(e.Pos, ShieldRadius+80*(1-paint.EaseOut(e.Age))), 4, e.Color.Fade(2*e.FadeOut()))
	e.DrawTwinkles(dc, 10, 36, 80)
	dc.AddFlashLight(e.Pos, 240, e.Color, e.FadeOut())
}
