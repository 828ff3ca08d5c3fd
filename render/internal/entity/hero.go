package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (r *Renderer) drawHero(dc *layer.Context, id world.SeatID) {
	hs, h := &r.heroes[id], &dc.World.Heroes[id]
	b, color := &r.classes[hs.class], allegiance.SeatColor(dc, id).Fade(hs.opacity)
	sprite, pose := hs.spriteAndPose(dc, h, b)
	foot := b.footPos(hs.pos)
	hs.drawLanternLight(dc, id, foot)
	dc.Floor.EllipseGlow(foot, paint.XY(46, 24), color.Fade(0.6))
	drawShadow(dc.Shadows, r.shadow, foot, 32, hs.opacity)
	drawAfterimages(dc, h, sprite, pose)
	dc.Bodies.Sprite(sprite, pose, paint.White.Fade(hs.opacity))
	if !allegiance.IsFoe(dc, id) {
		r.updateCrowding(dc, id)
		hs.drawDarkHalo(dc, id)
	}
	if !hs.isDowned && h.Alive() {
		drawBuffs(dc, h, b, hs.pos)
		drawShieldRecharge(dc, h, hs.pos, hs.opacity)
		if dc.World.Mode().HUD == data.ScoreHUD {
			drawSpawnProtection(dc, h, hs.pos, hs.opacity)
		}
	}
}

// drawHeroOverlay lifts a hero out of whatever crowd stands in front, with a dark rim and a second coat.
func (r *Renderer) drawHeroOverlay(dc *layer.Context, id world.SeatID) {
	hs, h := &r.heroes[id], &dc.World.Heroes[id]
	b, color := &r.classes[hs.class], allegiance.SeatColor(dc, id).Fade(hs.opacity)
	sprite, pose := hs.spriteAndPose(dc, h, b)
	own, versus := allegiance.IsLocal(dc, id), dc.World.Mode().HasOpponents()
	if own && !hs.isDowned {
		dc.Marks.Sprite(dc.Atlas.Sprite("effect/foot-ring"), paint.Pose{Pos: b.footPos(hs.pos).Up(4)}, color)
	} else if versus {
		drawTeamRing(dc, id, b.footPos(hs.pos), color)
	}
	if allegiance.IsWatched(dc, id) {
		drawThickOutline(dc, sprite, pose, 2, paint.Black.Fade(hs.opacity*hs.crowding))
		drawThickOutline(dc, sprite, pose, 1, paint.White.Fade(hs.opacity*hs.crowding*hs.crowding))
	} else {
		drawThickOutline(dc, sprite, pose, 1, paint.Black.Fade(hs.opacity*hs.crowding))
	}
	dc.Marks.Sprite(sprite, pose, paint.White.Fade(hs.opacity))
	dc.Marks.Silhouette(sprite, pose, hs.overlayColor(dc, h))
	// The outline glows a little, or it would be lost against the night.
	dc.Marks.Outline(sprite, pose, color.Fade(0.6))
	dc.Marks.Outline(sprite, pose, color.Additive(0.3))
	if versus {
		dc.Marks.Outline(sprite, pose, color)
	}
	if hs.isDowned || !h.Alive() {
		return
	}
	drawHeroDebuffs(dc, h, b, hs.pos)
	r.aimedWeapons.DrawHeld(dc, h, hs.pos, hs.opacity)
	drawHealthBars(dc, h, b.footPos(hs.pos), hs.opacity)
	if !allegiance.IsFoe(dc, id) {
		hs.drawSeatMark(dc, id, b.headPos(hs.pos).Up(13+hs.leapHeight()), color)
	}
}

// drawAfterimages leaves after-images behind a hero who dashes or is hastened.
func drawAfterimages(dc *layer.Context, h *world.Hero, sprite *atlas.Sprite, pose paint.Pose) {
	if h.DashTimer == 0 && h.Buffs[world.SpeedBuff].Amount == 0 {
		return
	}
	for _, opacity := range [...]float64{0.45, 0.28, 0.14} {
		pose.Pos = pose.Pos.Sub(paint.FromFixed(h.Vel).Mul(2.2))
		dc.Bodies.Silhouette(sprite, pose, allegiance.SeatColor(dc, h.Seat).Fade(opacity))
	}
}
