package marker

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

type pingLook struct {
	sprite     string
	height     float64 // above its subject, to avoid hiding it
	radius     float64 // of the ripples
	persistent bool    // it has no time limit, so it doesn't fade
	ownColor   bool
}

var pingLooks = map[world.PingKind]pingLook{
	world.PingHere:   {sprite: "mark/ping-here", height: 16, radius: 46},
	world.PingFocus:  {sprite: "mark/ping-focus", radius: 40},
	world.PingBoss:   {sprite: "mark/ping-boss", height: 118, radius: 80, persistent: true},
	world.PingHelp:   {sprite: "mark/ping-help", height: 108, radius: 60, persistent: true},
	world.PingGrab:   {sprite: "mark/ping-grab", height: 38, radius: 32},
	world.PingDanger: {sprite: "mark/ping-danger", height: 12, radius: 70, ownColor: true},
}

// DrawPings draws the pings of this screen's team.
func DrawPings(dc *layer.Context) {
	for id := range world.SeatID(data.MaxSeats) {
		for i := range dc.World.Seats[id].Signals.Pings {
			if ping := &dc.World.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !dc.IsFoe(id) {
				drawPing(dc, ping, dc.SeatColor(id))
			}
		}
	}
}

func drawPing(dc *layer.Context, ping *world.Ping, color paint.Color) {
	look, pos := pingLooks[ping.Kind], pingPos(dc, ping)
	age, opacity := max(dc.TicksToSeconds(dc.World.Tick-ping.StartTick), 0), 1.0
	if !look.persistent {
		opacity = paint.Ramp(dc.World.Rules.Pings.Duration.Seconds().Float()-age, 0, 0.5)
	}
	tint := color
	if look.ownColor {
		tint, color = paint.White, paint.Red
	}
	for _, lag := range [...]float64{0, 0.5} {
		spread := paint.Fract(age + lag)
		ripple := paint.Circle(pos, look.radius*paint.EaseOut(spread))
		dc.Danger.GradientRing(ripple, 12, color.Fade(0.35*opacity*(1-spread)), paint.Transparent)
		dc.Danger.Ring(ripple, paint.ArtPixel, color.Fade(1.5*opacity*(1-spread)))
	}
	landing := 1 - paint.EaseOut(4*age)
	pose := paint.Pose{Pos: pos.Up(look.heightAt(dc, pos) * (1 + landing)), Stretch: paint.UniformStretch(1.5 + landing)}
	if look.height > 0 {
		pose.Pos.Y += 3 * paint.Sine(1.5*dc.Time)
	}
	dc.Marks.Sprite(dc.Atlas.Sprite(look.sprite), pose, tint.Fade(opacity))
	dc.AddLight(pos, 120, color.Mix(paint.White, 0.5), 0.5*opacity)
}

// heightAt lifts a low marker over the head of a hero who is standing on it.
func (look pingLook) heightAt(dc *layer.Context, pos paint.Vec) float64 {
	const overhead, near, far = 84, 30, 70
	height := look.height
	if height == 0 { // it is drawn round its subject
		return 0
	}
	for id := range dc.World.SeatsOnMap().All() {
		height = max(height, overhead*paint.Ramp(dc.HeroDrawPos(id).Sub(pos).Len(), far, near)*dc.HeroVisibility(id))
	}
	return height
}

// pingPos keeps a ping on its subject's interpolated position.
func pingPos(dc *layer.Context, ping *world.Ping) paint.Vec {
	switch ping.Kind {
	case world.PingHelp:
		return dc.HeroDrawPos(ping.Ally)
	case world.PingFocus, world.PingBoss:
		if e := dc.World.Enemy(ping.Subject); e != nil {
			return dc.EnemyDrawPos(e)
		}
	}
	return paint.FromFixed(ping.Pos)
}
