package entity

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/autoweapon"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (r *Renderer) drawHero(dc *layer.Context, id world.SeatID) {
	hs, h := &r.heroes[id], &dc.World.Heroes[id]
	b, color := &r.classes[hs.class], dc.SeatColor(id).Fade(hs.opacity)
	sprite, pose := hs.spriteAndPose(dc, h, b)
	foot := b.footPos(hs.pos)
	hs.drawLanternLight(dc, id, foot)
	dc.Floor.EllipseGlow(foot, paint.XY(46, 24), color.Fade(0.6))
	if pose.Sunk > 0 {
		drawRipple(dc, r.ripple, foot, 56, paint.Seed(id))
	} else {
		drawShadow(dc.Shadows, r.shadow, foot, shadowWidth(b, sprite), hs.opacity)
	}
	if leavesAfterimages(dc, h) {
		hs.afterimages.extend(dc, sprite, pose)
	}
	hs.afterimages.draw(dc, color)
	dc.Bodies.Sprite(sprite, pose, paint.White.Fade(hs.opacity))
	if !dc.IsFoe(id) {
		r.updateCrowding(dc, id)
		hs.drawDarkHalo(dc, id)
	}
	if !hs.isDowned && h.Alive() {
		drawShieldRecharge(dc, h, hs.pos, hs.opacity)
		if dc.World.Mode().HUD == data.ScoreHUD {
			drawSpawnProtection(dc, h, hs.pos, hs.opacity)
		}
	}
}

// drawHeroOverlay draws a hero again on top, with a dark outline, so that a crowd can't hide them.
func (r *Renderer) drawHeroOverlay(dc *layer.Context, id world.SeatID) {
	hs, h := &r.heroes[id], &dc.World.Heroes[id]
	b, color := &r.classes[hs.class], dc.SeatColor(id).Fade(hs.opacity)
	sprite, pose := hs.spriteAndPose(dc, h, b)
	own, versus := dc.IsLocal(id), dc.World.Mode().HasOpponents()
	if own && !hs.isDowned {
		dc.Marks.Sprite(dc.Atlas.Sprite("effect/foot-ring"), paint.Pose{Pos: b.footPos(hs.pos).Up(4)}, color)
	} else if versus {
		drawTeamRing(dc, id, b.footPos(hs.pos), color)
	}
	if dc.IsWatchedAlly(id) {
		drawThickOutline(dc, sprite, pose, 2, paint.Black.Fade(hs.opacity*hs.crowding))
		drawThickOutline(dc, sprite, pose, 1, paint.White.Fade(hs.opacity*hs.crowding*hs.crowding))
	} else {
		drawThickOutline(dc, sprite, pose, 1, paint.Black.Fade(hs.opacity*hs.crowding))
	}
	dc.Marks.Sprite(sprite, pose, paint.White.Fade(hs.opacity))
	dc.Marks.Silhouette(sprite, pose, hs.overlayColor(dc, h))
	// The outline glows a little, or it would be lost in the dark.
	dc.Marks.Outline(sprite, pose, color.Fade(0.6))
	dc.Marks.Outline(sprite, pose, color.Additive(0.3))
	if versus {
		dc.Marks.Outline(sprite, pose, color)
	}
	if hs.isDowned || !h.Alive() {
		return
	}
	r.drawHeroStatusesAndPerks(dc, h, b, hs.pos)
	r.aimedWeapons.DrawHeld(dc, h, hs.pos, hs.opacity)
	drawHealthBars(dc, h, b.footPos(hs.pos), hs.opacity)
	if !dc.IsFoe(id) {
		hs.drawSeatMark(dc, id, b.headPos(hs.pos).Up(13+hs.leapHeight()), color)
	}
}

// leavesAfterimages is true of a hero who is dashing, or running with a speed buff.
func leavesAfterimages(dc *layer.Context, h *world.Hero) bool {
	return isDashing(dc, h) || !isStanding(h) && h.Statuses().Get(data.Rallied).Amount != 0
}

// heroState is kept between frames, and after the hero has left the map.
type heroState struct {
	class        data.ClassID
	pos          paint.Vec
	isDowned     bool
	facesLeft    bool
	facesAttack  bool // rather than the way that it walks or aims
	attack       attackPose
	afterimages  afterimageTrail
	opacity      float64 // fades in and out
	flash        float64
	crowding     float64 // how hard it is to find, from 0 to 1
	leapProgress float64 // from 0 to 1
}

// update reports whether there is anything to draw. A hero is only shown as downed once the host confirms it.
func (hs *heroState) update(dc *layer.Context, id world.SeatID, weapons autoweapon.Renderer) bool {
	const fadeSeconds = 0.5
	hs.flash = max(hs.flash-dc.Delta/(2*flashSeconds), 0)
	h, confirmed := &dc.World.Heroes[id], &dc.Confirmed.Heroes[id]
	if h.State == world.NoHero || !confirmed.Alive() && !confirmed.Downed() {
		hs.opacity = max(hs.opacity-dc.Delta/fadeSeconds, 0)
		if confirmed.State == world.Dead && dc.World.Run.Respawn.When != data.RespawnOnRescue {
			hs.opacity = 0 // the shatter effect replaces it
		}
		return hs.opacity > 0
	}
	hs.class, hs.pos, hs.isDowned = h.Class, dc.HeroDrawPos(id), confirmed.Downed()
	hs.leapProgress = weapons.LeapProgress(dc, h)
	hs.opacity = min(hs.opacity+3*dc.Delta/fadeSeconds, dc.HeroVisibility(id))
	hs.updatePose(dc, h)
	return dc.HeroVisibility(id) > 0
}

// overlayColor is the colour over a hero who has just been hurt, or is invulnerable.
func (hs *heroState) overlayColor(dc *layer.Context, h *world.Hero) paint.Color {
	isImmune := h.ImmuneTimer > 0 && !isDashing(dc, h) // the white would wash out the dash pose
	if isImmune || dc.World.Seats[h.Seat].Presence == world.Silent && dc.World.Mode().ProtectsDisconnected {
		return paint.White.Additive(hs.opacity * (0.25 + 0.2*paint.Sine(dc.ZeroIfFlashesOff(2.5*dc.Time))))
	}
	return paint.Red.Mix(paint.White, dc.ZeroIfFlashesOff(paint.Ramp(hs.flash, 0.6, 1))).Fade(0.8 * hs.flash)
}

const lanternRadius = 340

var (
	lanternColor = paint.Color{R: 1, G: 0.8, B: 0.5, A: 1}
	seatMarks    = [...]string{
		"mark/seat-1", "mark/seat-2", "mark/seat-3", "mark/seat-4", "mark/seat-5", "mark/seat-6", "mark/seat-7", "mark/seat-8",
	}
)

// drawLanternLight lights the ground around the player's hero or a teammate. Opponents get none, since it would give them
// away, and in darkness package layer draws the light instead. Teammates' glow is fainter, or a group would be too
// bright.
func (hs *heroState) drawLanternLight(dc *layer.Context, id world.SeatID, foot paint.Vec) {
	if dc.IsFoe(id) || dc.IsDark() {
		return
	}
	dc.AddLight(hs.pos, lanternRadius+6*paint.Sine(1.3*dc.Time), lanternColor, 0.9*hs.opacity)
	dc.Floor.Glow(foot, 190, lanternColor.Additive(0.11*hs.opacity*paint.Ramp(dc.SeatOpacity(id), 0.3, 1)))
}

func (hs *heroState) drawSeatMark(dc *layer.Context, id world.SeatID, pos paint.Vec, color paint.Color) {
	mark, over := dc.Atlas.Sprite(seatMarks[id]), paint.Pose{Pos: pos}
	if !dc.Own.Has(id) {
		dc.Marks.Sprite(mark, over, color)
		return
	}
	over.Pos.Y += 2*paint.Sine(dc.Time) - 2
	if dc.World.IsSolo() { // there is nobody to tell apart, but a crowd can still hide the hero
		hs.drawLocatorArrow(dc, over.Pos, color)
		return
	}
	dc.Marks.Outline(mark, over, paint.White.Fade(hs.opacity))
	dc.Marks.Sprite(mark, over, color)
	hs.drawLocatorArrow(dc, over.Pos.Up(12), color)
}

// updateCrowding eases the measure of how hard a hero is to spot, from 0 to 1.
func (r *Renderer) updateCrowding(dc *layer.Context, id world.SeatID) {
	const reach, few, many, heroWeight, rate = 200, 24, 64, 14, 3
	hs, count := &r.heroes[id], 0.0
	for i := range r.queue {
		if b := &r.queue[i]; math.Abs(b.pos.X-hs.pos.X) < reach && math.Abs(b.pos.Y-hs.pos.Y) < reach {
			count++
			if b.enemy == nil && b.minion == nil && b.seat != id {
				count += heroWeight // another hero's weapons add clutter
			}
		}
	}
	hs.crowding = paint.Approach(hs.crowding, max(paint.Ramp(count, few, many), dc.Clutter), rate, dc.Delta)
}

// drawDarkHalo dims the area round a hero, below telegraphs and hostile shots. A teammate's is faint, or a group's would add up to
// black.
func (hs *heroState) drawDarkHalo(dc *layer.Context, id world.SeatID) {
	strength := dc.SeatOpacity(id)
	dc.Danger.Glow(hs.pos, 56+44*hs.crowding*strength, paint.Black.Fade((0.45+0.35*hs.crowding)*hs.opacity*strength*strength))
}

// drawThickOutline draws a sprite's outline, pushed outward by the given number of art pixels.
func drawThickOutline(dc *layer.Context, sprite *atlas.Sprite, pose paint.Pose, beyond float64, color paint.Color) {
	pos := pose.Pos
	for _, dir := range [...]paint.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		pose.Pos = pos.Add(dir.Mul(beyond * paint.ArtPixel))
		dc.Marks.Outline(sprite, pose, color)
	}
}

// drawLocatorArrow draws an arrow over the hero, which fades in as the crowd grows.
func (hs *heroState) drawLocatorArrow(dc *layer.Context, over paint.Vec, color paint.Color) {
	shown := hs.opacity * paint.Ramp(hs.crowding, 0.35, 0.6)
	arrow, pose := dc.Atlas.Sprite("mark/own-hero"), paint.Pose{Pos: over.Up(4 * paint.Parabola(paint.Fract(1.5*dc.Time))), AnchorBottom: true}
	drawThickOutline(dc, arrow, pose, 1, paint.Black.Fade(shown))
	dc.Marks.Outline(arrow, pose, color.Fade(shown))
	dc.Marks.Sprite(arrow, pose, paint.White.Fade(shown))
}
