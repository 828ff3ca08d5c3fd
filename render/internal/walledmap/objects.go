package walledmap

import (
	"math"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// crystal draws the crystal that the players defend.
type crystal struct {
	pending bool
	foot    paint.Vec
	health  float64 // from 0 to 1
	shake   float64 // 1 when hit, then fades
}

// updateAndDrawBase draws the pedestal, the glow and the health ring.
func (c *crystal) updateAndDrawBase(dc *layer.Context) {
	const ring, shakeDecay = 44, 4
	mode := dc.World.Mode()
	if c.pending = mode.HasCrystal() && len(dc.World.TileMap().Crystals) > 0; !c.pending {
		return
	}
	health := paint.Clamp01(dc.World.Run.CrystalHP.Float() / max(mode.Waves.CrystalHP, 1).Float())
	if c.shake = max(c.shake-shakeDecay*dc.Delta, 0); health < c.health {
		c.shake = 1
	}
	pos := paint.FromFixed(dc.World.TileMap().Crystals[0])
	c.health, c.foot = health, pos.Up(-10)

	dc.Floor.Sprite(dc.Atlas.Sprite("walled/pedestal"), paint.Pose{Pos: c.foot.Up(2)}, paint.White)
	if health == 0 {
		return
	}
	dc.Floor.Glow(pos, 110, paint.Blue.Additive(0.2+0.2*health))
	dc.Floor.Ring(paint.Circle(pos, ring+2), 8, paint.Black.Fade(0.7))
	dc.Floor.Ring(paint.Arc{Center: pos, Radius: ring, Start: -paint.FullTurn / 4, Sweep: paint.FullTurn * health}, 4, c.healthColor())
	dc.AddLight(pos.Up(20), 200, paint.Frost, 0.5+0.4*health)
	drawRisingParticles(dc, c.foot, ring, 0, paint.Frost)
}

func (c *crystal) healthColor() paint.Color {
	switch {
	case c.health > 0.5:
		return paint.Frost
	case c.health > 0.25:
		return paint.Gold
	}
	return paint.Red
}

// crackFrame is the sprite's frame: whole, three stages of cracks, then broken.
func crackFrame(health float64) int {
	const broken = 4
	return broken - int(math.Ceil(health*broken))
}

func (c *crystal) drawBehind(dc *layer.Context, depth float64) {
	const height, barWidth = 76, 52
	if !c.pending || c.foot.Y >= depth {
		return
	}
	c.pending = false
	sprite := dc.Atlas.Sprite("walled/crystal")
	pose := paint.Pose{Pos: c.foot.Up(-6), AnchorBottom: true, Frame: crackFrame(c.health)}
	if c.health == 0 {
		dc.Bodies.Sprite(sprite, pose, paint.White)
		return
	}
	pose.Pos = c.foot.Add(paint.XY(2*c.shake*paint.Sine(dc.Time*14), 3*paint.Sine(dc.Time/3)-4))
	// It isn't solid, so it fades when the followed hero stands behind it.
	opacity := 1 - 0.5*paint.Ramp(dc.HeroDrawPos(dc.Follow).Sub(c.foot.Up(height/2)).Len(), 55, 30)
	dc.Bodies.Sprite(sprite, pose, paint.White.Fade(opacity))
	dc.Bodies.Outline(sprite, pose, paint.Frost.Fade(0.4).Mix(paint.Red, c.shake))

	bar := c.foot.Add(paint.XY(-barWidth/2, -height-18))
	dc.Marks.Rect(bar.Sub(paint.XY(2, 2)), paint.XY(barWidth+4, 8), paint.Black)
	dc.Marks.Rect(bar, paint.XY(barWidth*c.health, 4), c.healthColor())
}

// gateGlow rises from 0 to 1 in the last seconds before a wave, and stays there until all of it has spawned.
func gateGlow(w *world.World) float64 {
	const warning = 4 * fixed.Second
	wave := &w.Run.Wave
	wait := max(w.Run.WarmUpTimer, wave.BreakTimer)
	switch {
	case wave.RemainingSpawns > 0:
		return 1
	case wait == 0 || int(wave.Number) >= len(w.Mode().Waves.List):
		return 0
	}
	return paint.Ramp(float64(wait), float64(warning), 0)
}

func (r *Renderer) drawGates(dc *layer.Context) {
	const radius = 34
	glow := gateGlow(dc.World)
	for i, gate := range r.tileMap.Gates {
		pos := paint.FromFixed(gate)
		if !dc.Camera.InView(pos, lampRadius) {
			continue
		}
		pulse := glow * (0.85 + 0.15*paint.Sine(dc.Time))
		dc.Floor.Sprite(dc.Atlas.Sprite("walled/gate"), paint.Pose{Pos: pos}, paint.White)
		dc.Floor.Glow(pos, radius, paint.Red.Additive(0.2+0.4*pulse))
		dc.Floor.Glow(pos, 3*radius, paint.Red.Additive(0.35*pulse))
		dc.Floor.StarPolygon(paint.Arc{Center: pos, Radius: radius - 8, Start: dc.Time / 2}, 5, glow, paint.Orange.Additive(pulse))
		dc.Floor.DashedCircle(pos, radius, -dc.Time/2, 9, paint.Red.Fade(pulse))
		dc.AddLight(pos, lampRadius, paint.Red, pulse)
		drawRisingParticles(dc, pos, radius, paint.Seed(i), paint.Orange.Fade(glow))
	}
}

// drawPickupSpots draws the weapons and orbs, and the respawn timers of those that were taken.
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

// drawRisingParticles draws a few sparks rising from round a position.
func drawRisingParticles(dc *layer.Context, foot paint.Vec, radius float64, seed paint.Seed, color paint.Color) {
	const count = 5
	for i := range count {
		life := dc.Time/1.6 + float64(i)/count
		age, across := paint.Fract(life), seed.Derive(i).SignedFloat(int(life))
		dc.Floor.Dot(foot.Add(paint.XY(0.8*across, -1.8*age).Mul(radius)), paint.ArtPixel, color.Additive(paint.Parabola(age)))
	}
}
