package party

import (
	"image"
	"strconv"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

const (
	voiceWidth = 120
	volumeStep = 20 // percent
)

// seatsWithVolumeControls is the machines whose voices have controls.
func (s *screen) seatsWithVolumeControls() world.SeatSet {
	if !s.voiceEnabled {
		return 0
	}
	return s.otherVoiceSeats()
}

func volumeControlRects(box image.Rectangle) (mute, quieter, value, louder image.Rectangle) {
	const muteWidth, stepWidth = 60, 16
	mute = canvas.CutLeft(&box, muteWidth)
	canvas.CutLeft(&box, 2)
	quieter, louder = canvas.CutLeft(&box, stepWidth), canvas.CutRight(&box, stepWidth)
	return mute, quieter, box, louder
}

// voiceButtons take a change of volume as a wish to hear, and unmute.
func (s *screen) voiceButtons(id world.SeatID) []button {
	if !s.seatsWithVolumeControls().Has(id) {
		return nil
	}
	seat := &s.world().Seats[id]
	machine, name := seat.Machine, seat.Name.String()
	volume, stranger := s.volumes.volumeOf(machine)
	set := func(step int, muted bool) func() {
		return func() { s.Player.SetVoiceVolume(machine, save.Volume{Percent: volume.Percent + step, Muted: muted}) }
	}
	label, description := "Mute", "Stop hearing "+name+", in later games too. They are not told."
	if volume.Muted {
		label, description = "Unmute", "Hear "+name+" again."
	}
	if stranger {
		description = "Strangers in a public lobby start muted. Hear " + name + " from now on."
	}
	mute, quieter, _, louder := volumeControlRects(s.seatLayout(id).voice)
	return []button{
		{mute, buttonID{actionMute, machine}, label, description, set(0, !volume.Muted)},
		{quieter, buttonID{actionVolumeDown, machine}, "-", "Make " + name + " quieter, in later games too.", set(-volumeStep, false)},
		{louder, buttonID{actionVolumeUp, machine}, "+", "Make " + name + " louder, in later games too.", set(volumeStep, false)},
	}
}

func (s *screen) drawVolume(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	switch w := s.world(); {
	case s.seatsWithVolumeControls().Has(id):
		volume, _ := s.volumes.volumeOf(w.Seats[id].Machine)
		ink := canvas.Gold
		if volume.Muted {
			ink = canvas.Faint
		}
		_, _, value, _ := volumeControlRects(box)
		c.DrawText(value, canvas.Body.WithColor(ink).Centered(), strconv.Itoa(volume.Percent)+"%")
	case !box.Empty() && (primarySeats(w) &^ s.Voices.On).Has(id):
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint).Centered(), "Voice off")
	}
}

// drawVoiceTip explains why those with voice on have no controls.
func (s *screen) drawVoiceTip(c *canvas.Canvas, line image.Rectangle) {
	if !s.voiceEnabled && s.otherVoiceSeats() != 0 {
		widget.DrawCenteredIconLabel(c, line, "glyph/microphone", canvas.Body.WithColor(canvas.Info), "Others have voice chat on. To join in, see Voice in the settings.")
	}
}
