package walledmap

import (
	"altair/data/fixed"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawPickupSpots draws the weapons and orbs, and how soon those that were taken will be back.
func (r *Renderer) drawPickupSpots(dc *layer.Context) {
	for i := range r.tileMap.PickupSpots {
		spot := &r.tileMap.PickupSpots[i]
		pos := paint.FromFixed(spot.Pos)
		if !dc.World.IsSpotEnabled(spot) || !dc.Camera.InView(pos, 2*tileSize) || !dc.IsLit(pos) {
			continue
		}
		if spot.IsOrb {
			spotLook{"walled/socket", "walled/orb", paint.Green, 17, dc.World.Mode().Waves.OrbRespawnDelay}.draw(dc, i, pos)
		} else {
			weapon := &dc.World.Rules.AimedWeapons[dc.World.WeaponAt(spot)]
			spotLook{"walled/pedestal", "icon/" + weapon.Look, paint.Gold, 28, weapon.RespawnDelay}.draw(dc, i, pos)
		}
	}
}

// spotLook is how a spot looks.
type spotLook struct {
	base, sprite string
	color        paint.Color
	radius       float64
	respawnTime  fixed.Ticks
}

func (p spotLook) draw(dc *layer.Context, spot int, pos paint.Vec) {
	foot, sprite := pos.Up(-6), dc.Atlas.Sprite(p.sprite, "walled/orb")
	pose := paint.Pose{Pos: foot.Up(p.radius - 4), Frame: int(dc.Time * 8)}
	dc.Floor.Sprite(dc.Atlas.Sprite(p.base), paint.Pose{Pos: foot}, paint.White)
	if !dc.World.IsSpotReady(spot) {
		dial := paint.Circle(foot, p.radius+2)
		dc.Floor.Ring(dial, 4, paint.Black.Fade(0.5))
		dial.Start, dial.Sweep = -paint.FullTurn/4, paint.FullTurn*dc.TimerProgress(dc.World.Run.SpotRespawnTimers[spot], p.respawnTime)
		dc.Floor.Ring(dial, 4, p.color.Fade(0.65))
		dc.Floor.Silhouette(sprite, pose, paint.Gray.Fade(0.25))
		return
	}
	bob := paint.Sine(dc.Time/2 + float64(spot)/5)
	pose.Pos = pose.Pos.Up(3 * bob)
	dc.Floor.Glow(foot.Up(4), 1.7*p.radius, p.color.Additive(0.3-0.05*bob))
	dc.Bodies.Outline(sprite, pose, p.color.Fade(0.75))
	dc.Bodies.Sprite(sprite, pose, paint.White)
	dc.AddLight(pos, 3*p.radius, p.color, 0.7)
	drawRisingParticles(dc, foot, p.radius, paint.Seed(spot), p.color)
}

// drawRisingParticles draws a few sparks that rise from about a place.
func drawRisingParticles(dc *layer.Context, foot paint.Vec, radius float64, seed paint.Seed, color paint.Color) {
	const count = 5
	for i := range count {
		life := dc.Time/1.6 + float64(i)/count
		age, across := paint.Fract(life), seed.Derive(i).SignedFloat(int(life))
		dc.Floor.Dot(foot.Add(paint.XY(0.8*across, -1.8*age).Mul(radius)), paint.ArtPixel, color.Additive(paint.Parabola(age)))
	}
}
