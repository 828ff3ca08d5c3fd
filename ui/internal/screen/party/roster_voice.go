package party

import (
	"image"
	"strconv"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
)

const (
	voiceWidth = 120
	volumeStep = 20 // percent
)

// adjustable is the machines whose voices have controls.
func (r *roster) adjustable() world.SeatSet {
	if !r.listening {
		return 0
	}
	return r.otherVoices()
}

func voiceParts(box image.Rectangle) (mute, quieter, figure, louder image.Rectangle) {
	const muteWidth, stepWidth = 60, 16
	mute = canvas.CutLeft(&box, muteWidth)
	canvas.CutLeft(&box, 2)
	quieter, louder = canvas.CutLeft(&box, stepWidth), canvas.CutRight(&box, stepWidth)
	return mute, quieter, box, louder
}

// voiceButtons take a change of volume as a wish to hear, and unmute.
func (r *roster) voiceButtons(id world.SeatID) []button {
	if !r.adjustable().Has(id) {
		return nil
	}
	seat := &r.world().Seats[id]
	machine, name := seat.Machine, seat.Name.String()
	volume, stranger := r.hearing.volumeOf(machine)
	set := func(step int, muted bool) func() {
		return func() { r.Player.SetVolume(machine, home.Volume{Percent: volume.Percent + step, Muted: muted}) }
	}
	label, about := "Mute", "Stop hearing "+name+", in later games too. They are not told."
	if volume.Muted {
		label, about = "Unmute", "Hear "+name+" again."
	}
	if stranger {
		about = "Strangers in a public lobby start muted. Hear " + name + " from now on."
	}
	mute, quieter, _, louder := voiceParts(r.line(id).voice)
	return []button{
		{mute, purpose{muting, machine}, label, about, set(0, !volume.Muted)},
		{quieter, purpose{quietening, machine}, "-", "Make " + name + " quieter, in later games too.", set(-volumeStep, false)},
		{louder, purpose{loudening, machine}, "+", "Make " + name + " louder, in later games too.", set(volumeStep, false)},
	}
}

func (r *roster) drawVolume(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	switch w := r.world(); {
	case r.adjustable().Has(id):
		volume, _ := r.hearing.volumeOf(w.Seats[id].Machine)
		ink := canvas.Gold
		if volume.Muted {
			ink = canvas.Faint
		}
		_, _, figure, _ := voiceParts(box)
		c.Text(figure, canvas.Body.In(ink).Centred(), strconv.Itoa(volume.Percent)+"%")
	case !box.Empty() && (machines(w) &^ r.Voices.On).Has(id):
		c.Text(box, canvas.Body.In(canvas.Faint).Centred(), "Voice off")
	}
}

// drawVoiceAdvice explains why those with voice on have no controls.
func (r *roster) drawVoiceAdvice(c *canvas.Canvas, line image.Rectangle) {
	if !r.listening && r.otherVoices() != 0 {
		widget.CentredFigure(c, line, "glyph/microphone", canvas.Body.In(canvas.Info), "Others have voice chat on. To join in, see Voice in the settings.")
	}
}
