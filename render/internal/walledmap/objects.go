package walledmap

import (
	"math"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Objects are the things that look the same on every walled map.
type Objects struct {
	Crystal, Candles, Banner, Flag look.Sprite
	CrystalBase                    fx.Steps `toml:"crystal_base"`
	Gate                           fx.Steps
	Orb, Weapon                    SpotLook
}

// SpotLook is how one kind of pickup spot is drawn.
type SpotLook struct {
	Sprite            look.Sprite
	Ready, Respawning fx.Steps
}

// crystal draws the crystal that the players defend.
type crystal struct {
	pending bool
	foot    paint.Vec
	health  float64 // from 0 to 1
	shake   float64 // 1 when hit, then fades
}

func (c *crystal) updateAndDrawBase(dc *layer.Context, base fx.Steps) {
	const shakeDecay = 4
	mode := dc.World.Mode()
	c.pending = mode.HasCrystal() && len(dc.World.TileMap().Crystals) > 0
	if !c.pending {
		return
	}
	health := paint.Clamp01(dc.World.Run.CrystalHP.Float() / max(mode.Waves.CrystalHP, 1).Float())
	c.shake = max(c.shake-shakeDecay*dc.Delta, 0)
	if health < c.health {
		c.shake = 1
	}
	pos := paint.FromFixed(dc.World.TileMap().Crystals[0])
	c.health, c.foot = health, pos.Up(-10)
	base.Draw(dc, fx.State{Pos: pos, Age: 1 - health, Color: c.healthColor(), Opacity: 1, Clock: dc.Time})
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

func (c *crystal) drawBehind(dc *layer.Context, sprite *atlas.Sprite, depth float64) {
	const height, barWidth = 76, 52
	if !c.pending || c.foot.Y >= depth {
		return
	}
	c.pending = false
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
	for i, gate := range r.tileMap.Gates {
		if pos := paint.FromFixed(gate); dc.Camera.InView(pos, lampRadius) {
			r.objects.Gate.Draw(dc, fx.State{Pos: pos, Age: gateGlow(dc.World), Opacity: 1, Seed: paint.Seed(i), Clock: dc.Time})
		}
	}
}

// drawPickupSpots draws the weapons and orbs, and the respawn timers of those that were taken.
func (r *Renderer) drawPickupSpots(dc *layer.Context) {
	const stagger = 0.4 // seconds, so that neighbours don't bob in step
	for i := range r.tileMap.PickupSpots {
		spot := &r.tileMap.PickupSpots[i]
		e := fx.State{Pos: paint.FromFixed(spot.Pos), Opacity: 1, Seed: paint.Seed(i), Clock: dc.Time + stagger*float64(i)}
		if !dc.World.IsPickupSpotEnabled(spot) || !dc.Camera.InView(e.Pos, 2*tileSize) || !dc.IsLit(e.Pos) {
			continue
		}
		l, icon, respawnDelay := &r.objects.Orb, "", dc.World.Mode().Waves.OrbRespawnDelay
		if !spot.IsOrb {
			weapon := &dc.World.Rules.AimedWeapons[dc.World.PickupSpotWeapon(spot)]
			l, icon, respawnDelay = &r.objects.Weapon, "icon/"+weapon.Look, weapon.RespawnDelay
		}
		e.Sprite, e.Age = dc.Atlas.Sprite(icon, l.Sprite.Name()), dc.TimerProgress(dc.World.Run.SpotRespawnTimers[i], respawnDelay)
		if dc.World.IsPickupSpotReady(i) {
			l.Ready.Draw(dc, e)
		} else {
			l.Respawning.Draw(dc, e)
		}
	}
}
