package marker

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// sign is how a kind of ping looks.
type sign struct {
	sprite   string
	height   float64 // above its subject, so as not to hide it
	radius   float64 // of the ripples about it
	lasting  bool    // it has no time limit to fade at
	ownColor bool
}

var signs = map[world.PingKind]sign{
	world.PingHere:   {sprite: "mark/ping-here", height: 16, radius: 46},
	world.PingFocus:  {sprite: "mark/ping-focus", radius: 40},
	world.PingBoss:   {sprite: "mark/ping-boss", height: 118, radius: 80, lasting: true},
	world.PingHelp:   {sprite: "mark/ping-help", height: 108, radius: 60, lasting: true},
	world.PingGrab:   {sprite: "mark/ping-grab", height: 38, radius: 32},
	world.PingDanger: {sprite: "mark/ping-danger", height: 12, radius: 70, ownColor: true},
}

// DrawPings draws the pings of this screen's side.
func DrawPings(s *layer.Stage) {
	for id := range world.SeatID(data.MaxSeats) {
		for i := range s.World.Seats[id].Signals.Pings {
			if ping := &s.World.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !allegiance.Foe(s, id) {
				drawPing(s, ping, allegiance.Color(s, id))
			}
		}
	}
}

func drawPing(s *layer.Stage, ping *world.Ping, color paint.Color) {
	look, at := signs[ping.Kind], pingPlace(s, ping)
	age, opacity := max(s.Seconds(s.World.Tick-ping.Since), 0), 1.0
	if !look.lasting {
		opacity = paint.Ramp(s.World.Rules.Pings.Lasts.Seconds().Float()-age, 0, 0.5)
	}
	tint := color
	if look.ownColor {
		tint, color = paint.White, paint.Blood
	}
	for _, lag := range [...]float64{0, 0.5} {
		spread := paint.Fraction(age + lag)
		ripple := paint.Circle(at, look.radius*paint.EaseOut(spread))
		s.Danger.Band(ripple, 12, color.Fade(0.35*opacity*(1-spread)), paint.Clear)
		s.Danger.Ring(ripple, paint.ArtPixel, color.Fade(1.5*opacity*(1-spread)))
	}
	landing := 1 - paint.EaseOut(4*age)
	pose := paint.Pose{At: at.Up(look.heightAt(s, at) * (1 + landing)), Grow: paint.Zoom(1.5 + landing)}
	if look.height > 0 {
		pose.At.Y += 3 * paint.Wave(1.5*s.Time)
	}
	s.Marks.Sprite(s.Atlas.Sprite(look.sprite), pose, tint.Fade(opacity))
	s.Light(at, 120, color.Mix(paint.White, 0.5), 0.5*opacity)
}

// heightAt lifts a low sign over the head of a hero who stands at its place.
func (look sign) heightAt(s *layer.Stage, at paint.Vec) float64 {
	const overhead, near, far = 84, 30, 70
	height := look.height
	if height == 0 { // it frames its subject
		return 0
	}
	for id := range s.World.OnMap().All() {
		height = max(height, overhead*paint.Ramp(s.Hero(id).Sub(at).Len(), far, near)*allegiance.Visibility(s, id))
	}
	return height
}

// pingPlace keeps a ping on its subject as that is drawn.
func pingPlace(s *layer.Stage, ping *world.Ping) paint.Vec {
	switch ping.Kind {
	case world.PingHelp:
		return s.Hero(ping.Ally)
	case world.PingFocus, world.PingBoss:
		if e := s.World.Enemy(ping.Subject); e != nil {
			return s.Enemy(e)
		}
	}
	return paint.At(ping.Pos)
}
