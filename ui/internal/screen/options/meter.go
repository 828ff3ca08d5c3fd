package options

import (
	"image"

	"altair/net/voice"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawMicrophone shows what the microphone hears, and whether the others would.
func (s *sheet) drawMicrophone(box image.Rectangle) {
	c, icon := s.Canvas, canvas.Picture{Name: "glyph/microphone", Zoom: 4}
	if s.Mode() == voice.Off || s.Trouble() != nil {
		icon.Tint = canvas.Faint
	}
	c.Picture(canvas.CutTop(&box, 62), icon)
	s.drawMeter(canvas.CutTop(&box, 26))
	canvas.CutTop(&box, widget.Gap)
	for _, line := range s.voiceRemarks() {
		canvas.CutTop(&box, widget.Gap)
		c.Paragraph(&box, canvas.Body.In(line.ink).Centred(), line.text)
	}
}

// passes reports whether the microphone's sound would be sent.
func (s *sheet) passes() bool {
	return s.Mode() == voice.Open && s.level > s.Settings.VoiceGate || s.Mode() == voice.Push && s.in.Held.Has(input.Talk)
}

func (s *sheet) drawMeter(box image.Rectangle) {
	const bars, markWidth = 30, 3
	c, lit, track := s.Canvas, canvas.Muted, canvas.Centred(box, box.Dx(), 14)
	if s.passes() {
		lit = canvas.Good
	}
	for bar := range bars {
		ink := canvas.Fade(canvas.Faint, 0.35)
		if float64(bar)+0.5 < s.level*bars {
			ink = lit
		}
		c.Fill(canvas.Column(track, bar, bars, 2), ink)
	}
	if s.Mode() == voice.Open {
		at := image.Pt(track.Min.X+int(s.Settings.VoiceGate*float64(track.Dx())), canvas.Centre(track).Y)
		c.Fill(canvas.Around(at, markWidth+2, box.Dy()), canvas.Dark)
		c.Fill(canvas.Around(at, markWidth, box.Dy()-2), canvas.Gold)
	}
}

// voiceRemarks has the most urgent first.
func (s *sheet) voiceRemarks() (lines []remark) {
	if s.Mode() == voice.Off {
		return []remark{{canvas.Plain, "Voice chat is off, and the microphone is closed."}}
	}
	switch trouble := s.Trouble(); {
	case trouble != nil && s.Silent():
		lines = append(lines, remark{canvas.Bad, "You cannot speak: " + trouble.Error() + "."})
	case trouble != nil:
		lines = append(lines, remark{canvas.Bad, words.CannotSpeak(trouble)})
	case s.Mode() == voice.Push:
		lines = append(lines, remark{canvas.Plain, "Hold " + s.Keys.Prompt(input.Talk) + " and speak. The others hear you while the meter is green."})
	default:
		lines = append(lines, remark{canvas.Plain, "Speak. The others hear you while the meter is past the mark."})
	}
	if s.Silent() {
		return append(lines, remark{canvas.Amber, "No sound device was found, so voices cannot be heard. Connect one and restart."})
	}
	if s.Mode() == voice.Open {
		lines = append(lines, remark{canvas.Amber, "Wear headphones, or the others will hear themselves and your game."})
	}
	return lines
}
