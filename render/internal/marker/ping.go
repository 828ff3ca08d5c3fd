package marker

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// PingLooks is pings.toml.
type PingLooks struct{ Here, Focus, Boss, Help, Grab, Danger PingLook }

type PingLook struct {
	Sprite         look.Sprite
	Color, Tint    look.Color
	Height, Radius float64
	Persistent     bool
}

// DrawPings draws the pings of this screen's team.
func DrawPings(dc *layer.Context, l *PingLooks) {
	byKind := [...]*PingLook{
		world.PingHere: &l.Here, world.PingFocus: &l.Focus, world.PingBoss: &l.Boss,
		world.PingHelp: &l.Help, world.PingGrab: &l.Grab, world.PingDanger: &l.Danger,
	}
	for id := range world.SeatID(data.MaxSeats) {
		for i := range dc.World.Seats[id].Signals.Pings {
			if ping := &dc.World.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !dc.IsFoe(id) {
				byKind[ping.Kind].draw(dc, ping, dc.SeatColor(id))
			}
		}
	}
}

func (l *PingLook) draw(dc *layer.Context, ping *world.Ping, seatColor paint.Color) {
	pos, color := pingPos(dc, ping), l.Color.WithOwnAndDanger(seatColor, dc.DangerColor)
	age, opacity := max(dc.TicksToSeconds(dc.World.Tick-ping.StartTick), 0), 1.0
	if !l.Persistent {
		opacity = paint.Ramp(dc.World.Rules.Pings.Duration.Seconds().Float()-age, 0, 0.5)
	}
	for _, lag := range [...]float64{0, 0.5} {
		spread := paint.Fract(age + lag)
		ripple := paint.CircleArc(pos, l.Radius*paint.EaseOut(spread))
		dc.Danger.GradientRing(ripple, 12, color.Fade(0.35*opacity*(1-spread)), paint.Transparent)
		dc.Danger.Ring(ripple, paint.ArtPixel, color.Fade(1.5*opacity*(1-spread)))
	}
	landing := 1 - paint.EaseOut(4*age)
	pose := paint.Pose{Pos: pos.Up(l.heightAt(dc, pos) * (1 + landing)), Stretch: paint.UniformStretch(1.5 + landing)}
	if l.Height > 0 {
		pose.Pos.Y += 3 * paint.Sine(1.5*dc.Time)
	}
	dc.Marks.Sprite(l.Sprite.Sprite, pose, l.Tint.WithOwnAndDanger(seatColor, dc.DangerColor).Fade(opacity))
	dc.AddLight(pos, 120, color.Mix(paint.White, 0.5), 0.5*opacity)
}

// heightAt lifts a low marker over the head of a hero who is standing on it.
func (l *PingLook) heightAt(dc *layer.Context, pos paint.Vec) float64 {
	const overhead, near, far = 84, 30, 70
	height := l.Height
	if height == 0 { // it is drawn around its subject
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
