package widget

import (
	"image"
	"image/color"
	"strconv"
	"time"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/link"
	"altair/net/session"
	"altair/render/teamcolor"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// GlyphSize is the width and height of the small icons beside text.
const GlyphSize = 11

func SeatColor(c *canvas.Canvas, id world.SeatID) color.RGBA { return c.Palette.SeatColor(int(id)) }

// DrawSeatMarker draws a seat's shape, which identifies it for colour-blind players.
func DrawSeatMarker(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	drawMarker(c, box, id, SeatColor(c, id))
}

// HeroColor is a hero's colour in the run, which may be its team's.
func HeroColor(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return teamcolor.Color(c.Palette, w, id)
}

// NameColor is HeroColor, lightened for use as text.
func NameColor(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return canvas.Mix(HeroColor(c, w, id), canvas.Bright, 0.35)
}

// DrawHeroMarker is DrawSeatMarker in HeroColor.
func DrawHeroMarker(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	drawMarker(c, box, id, HeroColor(c, w, id))
}

func drawMarker(c *canvas.Canvas, box image.Rectangle, id world.SeatID, clr color.RGBA) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "mark/seat-" + strconv.Itoa(int(id)+1), Tint: clr})
}

// DrawPortrait draws a class's portrait in a frame, as large as fits.
func DrawPortrait(c *canvas.Canvas, box image.Rectangle, class *data.Class, border color.RGBA) {
	const portraitSize = 32
	c.DrawRaisedTile(box, canvas.Mix(assets.Night[1], border, 0.2), border)
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "portrait/" + class.Look, Zoom: box.Dy() / portraitSize})
}

// The sizes of a class's framed portrait and of its face icon. Both are square.
const (
	FramedPortraitSize = 34
	FaceSize           = 14
)

// DrawClassPicture draws a portrait or a face, as the row's height allows, and cuts it off the start of the row.
func DrawClassPicture(c *canvas.Canvas, row *image.Rectangle, class *data.Class, border color.RGBA) {
	if size := FramedPortraitSize; row.Dy() >= size {
		DrawPortrait(c, canvas.Centered(canvas.CutLeft(row, size), size, size), class, border)
	} else if row.Dy() >= FaceSize-1 {
		c.DrawSprite(canvas.CutLeft(row, FaceSize+2), "face/"+class.Look)
	}
}

// SlotSize is the width and height of a weapon's or passive's slot.
const SlotSize = 22

// DrawWeaponSlot draws a held weapon with its level, or an empty slot.
func DrawWeaponSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.WeaponState) {
	if held.Evolved {
		drawEvolvedSlot(c, box, rules.AutoWeapons[held.ID].Look)
		return
	}
	drawSlot(c, box, rules.AutoWeapons[held.ID].Look, held.Level, rules.Hero.Levels.WeaponMax)
}

// DrawPassiveSlot is DrawWeaponSlot for a passive.
func DrawPassiveSlot(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, held world.Passive) {
	row := &rules.Passives[held.ID]
	drawSlot(c, box, row.Look, held.Level, uint8(len(row.Levels)))
}

// drawEvolvedSlot shows an evolved weapon, which has no level, in a glowing frame.
func drawEvolvedSlot(c *canvas.Canvas, box image.Rectangle, look string) {
	glow := c.Pulse(2 * fixed.Second)
	c.DrawRaisedTile(box, canvas.Mix(assets.Arcane[0], assets.Arcane[1], glow), canvas.Gold)
	c.DrawSprite(box, "icon/"+look)
	c.DrawCorners(box, canvas.Mix(canvas.Gold, canvas.Bright, glow))
	c.DrawSprite(canvas.BoxAround(image.Pt(canvas.Center(box).X, box.Min.Y-3), GlyphSize, GlyphSize), "glyph/crown")
}

// drawSlot shows a weapon or passive with its level, or an empty slot at level 0.
func drawSlot(c *canvas.Canvas, box image.Rectangle, look string, level, maxLevel uint8) {
	if level == 0 {
		c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.45), canvas.Fade(assets.Night[3], 0.7))
		return
	}
	border, clr := canvas.Faint, canvas.Bright
	if level >= maxLevel {
		border, clr = canvas.Amber, canvas.Gold
	}
	c.DrawRaisedTile(box, assets.Night[1], border)
	c.DrawSprite(box, "icon/"+look)
	DrawCountBadge(c, box, border, clr, int(level))
}

// DrawCountBadge draws a number in the corner of an icon's box.
func DrawCountBadge(c *canvas.Canvas, box image.Rectangle, border, clr color.RGBA, count int) {
	digits := strconv.Itoa(count)
	box = canvas.CutBottom(&box, 9)
	badge := canvas.CutRight(&box, 4*len(digits)+4)
	c.DrawRaisedTile(badge, canvas.Dark, border)
	c.DrawText(badge, canvas.Body.WithColor(clr).Centered(), digits)
}

// LinkIndicator shows the quality of a seat's connection.
type LinkIndicator struct {
	link.Quality
	Silent bool
}

// LinkIndicatorFor is the link between a seat and the host.
func LinkIndicatorFor(status *session.Status, w *world.World, id world.SeatID) LinkIndicator {
	return LinkIndicator{status.Links[id], w.Seats[id].Presence == world.Silent}
}

// signalBars rates a link from 0 to 3.
func (l LinkIndicator) signalBars() int {
	const percent = fixed.One / 100
	switch {
	case l.Silent:
		return 0
	case l.RoundTrip > 220*time.Millisecond || l.Loss > 8*percent:
		return 1
	case l.RoundTrip > 120*time.Millisecond || l.Loss > 3*percent:
		return 2
	}
	return 3
}

// IsPoor reports whether the link is bad enough to explain how its player moves.
func (l LinkIndicator) IsPoor() bool { return l.signalBars() <= 1 }

// DrawIcon draws the link's bars.
func (l LinkIndicator) DrawIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "glyph/signal", Frame: l.signalBars()})
}

// Draw puts the bars and the round trip in the middle of a line.
func (l LinkIndicator) Draw(c *canvas.Canvas, line image.Rectangle) {
	text := i18n.T("widget.round_trip", l.RoundTrip.Milliseconds())
	if l.Silent {
		text = i18n.T("widget.link_lost")
	}
	line = canvas.Centered(line, GlyphSize+2+c.TextWidth(canvas.Body, text), line.Dy())
	l.DrawIcon(c, canvas.CutLeft(&line, GlyphSize))
	c.DrawText(line, canvas.Body.WithColor(canvas.Plain).RightAligned(), text)
}

// VoiceStatus is the state of voice chat, shown beside names. A machine's state is kept under its first
// player's seat. A nil VoiceStatus shows nothing.
type VoiceStatus struct {
	On, Muted, Speaking world.SeatSet
	// PushToTalk is true if this machine is in push-to-talk mode.
	PushToTalk bool
}

// Audible is the seats that are speaking and not muted.
func (v *VoiceStatus) Audible() world.SeatSet {
	if v == nil {
		return 0
	}
	return v.On & v.Speaking &^ v.Muted
}

// DrawIcon draws a seat's icon at the end of a line, and cuts off its space. A seat with voice off has no icon.
func (v *VoiceStatus) DrawIcon(c *canvas.Canvas, line *image.Rectangle, id world.SeatID) {
	if v == nil || !v.On.Has(id) {
		return
	}
	switch box := canvas.CutRight(line, GlyphSize+2); {
	case v.Muted.Has(id):
		c.DrawSprite(box, "glyph/muted")
	case v.Speaking.Has(id):
		DrawSpeakingIcon(c, box)
	default:
		c.DrawSprite(box, "glyph/voice")
	}
}

// DrawSpeakingIcon draws the icon of someone who is speaking.
func DrawSpeakingIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "glyph/speaking", Frame: int(c.Now / (fixed.Second / 6))})
}

// DrawTalkHint draws the push-to-talk key at the start of a line, if one is needed. It returns the box that it used.
func (v *VoiceStatus) DrawTalkHint(c *canvas.Canvas, line image.Rectangle, key string) (used image.Rectangle) {
	if v != nil && v.PushToTalk {
		hint := Hint{Key: key, Label: i18n.T("widget.talk")}
		used = canvas.CutLeft(&line, hint.Width(c)+2*Gap)
		DrawShadedHints(c, used, hint)
	}
	return used
}

// PlayerName words the name that the game gave a bot. Any other name stays as it is.
func PlayerName(name string, isBot bool) msg.Message {
	for seat := world.SeatID(0); isBot && seat < data.MaxSeats; seat++ {
		if name == world.BotName(seat).String() {
			return msg.New("common.bot_name", int(seat)+1)
		}
	}
	return msg.New("common.verbatim", name)
}

// SeatName is PlayerName for a seat, as text.
func SeatName(seat *world.Seat) string { return i18n.Text(PlayerName(seat.Name.String(), seat.Bot)) }

// TeamName is a team's name in a game of two teams: Red or Blue. Any further team goes by its number.
func TeamName(team uint8) msg.Message {
	if names := [...]msg.ID{"team.red", "team.blue"}; int(team) < len(names) {
		return msg.New(names[team])
	}
	return msg.New("team.numbered", int(team)+1)
}
