package entity

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (c *Cast) drawHero(s *layer.Stage, id world.SeatID) {
	a, h := &c.heroes[id], &s.World.Heroes[id]
	look, color := &c.classes[a.class], allegiance.Color(s, id).Fade(a.presence)
	sprite, pose := a.portray(s, h, look)
	foot := look.foot(a.at)
	a.drawLantern(s, id, foot)
	s.Floor.Haze(foot, paint.XY(46, 24), color.Fade(0.6))
	castShadow(s.Shadows, c.shadow, foot, 32, a.presence)
	drawWake(s, h, sprite, pose)
	s.Bodies.Sprite(sprite, pose, paint.White.Fade(a.presence))
	if !allegiance.Foe(s, id) {
		c.feelCrowd(s, id)
		a.drawClearing(s, id)
	}
	if !a.down && h.Alive() {
		drawBuffs(s, h, look, a.at)
		drawRecharge(s, h, a.at, a.presence)
		if s.World.Mode().IsContest() {
			drawProtection(s, h, a.at, a.presence)
		}
	}
}

// markHero lifts a hero out of whatever crowd stands in front, with a dark rim and a second coat.
func (c *Cast) markHero(s *layer.Stage, id world.SeatID) {
	a, h := &c.heroes[id], &s.World.Heroes[id]
	look, color := &c.classes[a.class], allegiance.Color(s, id).Fade(a.presence)
	sprite, pose := a.portray(s, h, look)
	own, versus := allegiance.Own(s, id), s.World.Mode().Versus()
	if own && !a.down {
		s.Marks.Sprite(s.Atlas.Sprite("effect/foot-ring"), paint.Pose{At: look.foot(a.at).Up(4)}, color)
	} else if versus {
		drawFooting(s, id, look.foot(a.at), color)
	}
	if allegiance.Watched(s, id) {
		drawRim(s, sprite, pose, 2, paint.Ink.Fade(a.presence*a.crowded))
		drawRim(s, sprite, pose, 1, paint.White.Fade(a.presence*a.crowded*a.crowded))
	} else {
		drawRim(s, sprite, pose, 1, paint.Ink.Fade(a.presence*a.crowded))
	}
	s.Marks.Sprite(sprite, pose, paint.White.Fade(a.presence))
	s.Marks.Silhouette(sprite, pose, a.wash(s, h))
	// The outline glows a little, or it would be lost against the night.
	s.Marks.Outline(sprite, pose, color.Fade(0.6))
	s.Marks.Outline(sprite, pose, color.Shine(0.3))
	if versus {
		s.Marks.Outline(sprite, pose, color)
	}
	if a.down || !h.Alive() {
		return
	}
	drawHindrances(s, h, look, a.at)
	c.arms.DrawHeld(s, h, a.at, a.presence)
	drawVitals(s, h, look.foot(a.at), a.presence)
	if !allegiance.Foe(s, id) {
		a.drawSeatMark(s, id, look.crown(a.at).Up(13+a.height()), color)
	}
}

// drawWake leaves after-images behind a hero who dashes or is hastened.
func drawWake(s *layer.Stage, h *world.Hero, sprite *atlas.Sprite, pose paint.Pose) {
	if h.DashFor == 0 && h.Buffs[world.SpeedBuff].Amount == 0 {
		return
	}
	for _, opacity := range [...]float64{0.45, 0.28, 0.14} {
		pose.At = pose.At.Sub(paint.At(h.Vel).Mul(2.2))
		s.Bodies.Silhouette(sprite, pose, allegiance.Color(s, h.Seat).Fade(opacity))
	}
}
