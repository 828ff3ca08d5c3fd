package runsummary

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// hordeLane is the lane of events that concern the whole party.
const hordeLane = -1

// event is a marker on the chart, and its caption.
type event struct {
	marker
	at   fixed.Ticks // since the run began
	lane int         // an index in the party, or hordeLane
	text msg.Message
}

// collectEvents lists a run's events in order.
func collectEvents(w *world.World, party world.SeatSet) (events []event) {
	run := &w.Run
	for _, fight := range run.BossFights {
		if fight.Boss == 0 {
			continue
		}
		boss := &w.Rules.Enemies[fight.Kind]
		name, face := msg.Content(boss.Name), marker{sprite: "face/" + boss.Look, clr: canvas.Bad, level: levelHigh}
		events = append(events, event{face, fight.StartTick - run.StartAt, hordeLane, msg.New("summary.boss_arrived", name)})
		if fight.Won {
			text := msg.New("summary.boss_slain", name, (fight.EndTick - fight.StartTick).String())
			events = append(events, event{bossKillMarker, fight.EndTick - run.StartAt, hordeLane, text})
		}
	}
	if run.ClearEarned {
		events = append(events, event{dawnMarker, w.Run.TimeLimit - run.StartAt, hordeLane, msg.New("summary.dawn")})
	}
	for _, entry := range run.Timeline.Events {
		if entry.Kind != world.NoTimelineEvent && party.Has(entry.Seat) {
			at := fixed.Ticks(entry.Second) * fixed.Second
			events = append(events, event{eventMarkers[entry.Kind], at, partyIndex(party, entry.Seat), describeEvent(w, entry)})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	return events
}

func describeEvent(w *world.World, entry world.TimelineEvent) msg.Message {
	name := nameInSeat(w, entry.Seat)
	switch {
	case entry.Kind == world.TimelineEvolved:
		return msg.New("summary.evolved", name, msg.Content(w.Rules.AutoWeapons[entry.Weapon].Name))
	case entry.Kind == world.TimelineDowned:
		return msg.New("summary.went_down", name)
	case entry.Kind == world.TimelineDied:
		return msg.New("summary.died", name)
	case entry.Rescuer == entry.Seat:
		return msg.New("summary.used_revival", name)
	}
	return msg.New("summary.rescued", nameInSeat(w, entry.Rescuer), name)
}

func nameInSeat(w *world.World, id world.SeatID) msg.Message {
	return widget.PlayerName(w.Seats[id].Name.String(), w.Seats[id].Bot)
}

// partyIndex counts the members of a party that come before a seat.
func partyIndex(party world.SeatSet, seat world.SeatID) int {
	return int((party & (seat.AsSet() - 1)).Count())
}

// marker is how a kind of event looks. One with no sprite is a line across the chart.
type marker struct {
	sprite string
	legend msg.ID
	clr    color.RGBA
	level  markerLevel
}

// markerLevel is a marker's height in its lane. Going down and being rescued or dying are only seconds
// apart, so their markers would overlap at the same height.
type markerLevel uint8

const (
	levelLow markerLevel = iota
	levelMiddle
	levelHigh
)

var (
	eventMarkers = [...]marker{
		world.TimelineEvolved: {"glyph/crown", "summary.legend_evolved", assets.Arcane[2], levelHigh},
		world.TimelineRevived: {"glyph/heart", "summary.legend_rescued", canvas.Good, levelMiddle},
		world.TimelineDowned:  {"glyph/downed", "summary.legend_down", canvas.Amber, levelLow},
		world.TimelineDied:    {"glyph/skull", "summary.legend_died", canvas.Bad, levelMiddle},
	}
	bossKillMarker = marker{"glyph/check", "summary.legend_slain", canvas.Gold, levelLow}
	dawnMarker     = marker{clr: canvas.Gold, level: levelMiddle}
)

// markerPosition is the centre of the event's marker.
func (e *event) markerPosition(ch *chart) image.Point {
	const reach = widget.GlyphSize / 2
	lane := ch.horde.Inset(2)
	if e.lane != hordeLane {
		lane = ch.laneRect(e.lane)
	}
	switch x := ch.xAtTime(e.at); e.level {
	case levelLow:
		return image.Pt(x, lane.Max.Y-reach-1)
	case levelMiddle:
		return image.Pt(x+3, max(lane.Max.Y-3*reach-1, lane.Min.Y+reach))
	default:
		return image.Pt(x, lane.Min.Y+reach)
	}
}

// drawMarkers draws the markers left of edge. They overlap in a thin lane, so the higher levels are drawn last.
func (ch *chart) drawMarkers(c *canvas.Canvas, edge int) {
	for level := range levelHigh + 1 {
		for i := range ch.events {
			switch e := &ch.events[i]; {
			case e.level != level || ch.xAtTime(e.at) > edge:
			case e.sprite == "":
				ch.drawTimeLine(c, e.at, e.clr)
			default:
				c.DrawSprite(canvas.BoxAround(e.markerPosition(ch), widget.GlyphSize, widget.GlyphSize), e.sprite)
			}
		}
	}
}

func (ch *chart) drawTimeLine(c *canvas.Canvas, at fixed.Ticks, clr color.RGBA) {
	c.Fill(canvas.Box(ch.xAtTime(at), ch.horde.Min.Y, 1, ch.plotRect().Dy()), clr)
}

// drawLegend returns the part of the footer that it left free.
func (ch *chart) drawLegend(c *canvas.Canvas) image.Rectangle {
	const gap, minWidth = 6, 300
	line, style := ch.footer, canvas.Body.WithColor(canvas.Muted)
	for _, m := range []marker{
		{legend: "summary.legend_health", clr: widget.SeatColor(c, ch.party.Nth(0))}, {legend: "summary.legend_boss", clr: assets.Blood[2]},
		bossKillMarker, eventMarkers[world.TimelineDowned], eventMarkers[world.TimelineRevived],
		eventMarkers[world.TimelineDied], eventMarkers[world.TimelineEvolved],
	} {
		if ch.party.Count() == 1 && (m == eventMarkers[world.TimelineDowned] || m == eventMarkers[world.TimelineRevived]) {
			continue // nobody could come to the rescue
		}
		if m.sprite == "" {
			swatch := canvas.Centered(canvas.CutLeft(&line, 14), 9, 7)
			c.Fill(swatch, canvas.Fade(m.clr, 0.4))
			c.Fill(canvas.CutTop(&swatch, 1), m.clr)
			c.DrawInline(&line, style, i18n.T(m.legend))
		} else {
			widget.DrawIconLabel(c, &line, m.sprite, style, i18n.T(m.legend))
		}
		canvas.CutLeft(&line, gap)
	}
	line.Min.X = max(line.Min.X, ch.footer.Min.X+minWidth)
	return line
}

// captionDuration is how long each caption is shown while they advance automatically.
const captionDuration = fixed.Second * 5 / 2

// captions steps through the chart's events, until the player picks one.
type captions struct {
	events  []event
	current int
	manual  bool
}

// update reports whether the player picked another event.
func (s *captions) update(in *input.State, ch *chart, age fixed.Ticks) bool {
	if len(s.events) == 0 {
		return false
	}
	if !s.manual {
		s.current = int(max(age-countUpDuration, 0)/captionDuration) % len(s.events)
	}
	before := s.current
	if step := in.Pressed.Axis(action.Left, action.Right); step != 0 {
		s.current, s.manual = widget.Cycle(s.current, step, len(s.events)), true
	}
	if in.PointerMoved && in.Hovered(ch.plotRect().Inset(-widget.GlyphSize)) {
		s.current, s.manual = s.nearestEvent(ch, in.Pointer), true
	}
	return s.current != before
}

func (s *captions) nearestEvent(ch *chart, to image.Point) (nearest int) {
	distance := func(i int) int {
		offset := s.events[i].markerPosition(ch).Sub(to)
		return offset.X*offset.X + offset.Y*offset.Y
	}
	for i := range s.events {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	return nearest
}

// draw highlights the current event, and writes its caption in a box, on two lines if it needs them.
func (s *captions) draw(c *canvas.Canvas, ch *chart, caption image.Rectangle) {
	const margin = 5
	if len(s.events) == 0 {
		return
	}
	e := &s.events[s.current]
	ch.drawTimeLine(c, e.at, canvas.Fade(canvas.Bright, 0.5))
	if e.sprite != "" {
		size := c.SpriteSize(e.sprite)
		frame := canvas.BoxAround(e.markerPosition(ch), size.X+4, size.Y+4)
		c.DrawRaisedTile(frame, canvas.Dark, canvas.Mix(e.clr, canvas.Bright, c.Pulse(fixed.Second)))
		c.DrawSprite(frame, e.sprite)
	}
	clock, text := (ch.world.Run.StartAt+e.at).String()+"  ", i18n.Text(e.text)
	if c.TextWidth(canvas.Body, clock+text) >= caption.Dx()-2*margin {
		caption.Max.Y = caption.Min.Y + 2*canvas.LineHeight
	}
	c.DrawRaisedTile(caption, canvas.Mix(canvas.Dark, e.clr, 0.12), canvas.Mix(canvas.Dark, e.clr, 0.55))
	caption.Min.X, caption.Max.X = caption.Min.X+margin, caption.Max.X-margin
	c.DrawInline(&caption, canvas.Body.WithColor(e.clr), clock)
	c.DrawText(caption, canvas.Body.WithColor(canvas.Bright), text)
}
