package options

import (
	"image"

	"altair/net/voice"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawVoicePreview shows what the microphone hears, and whether the others would.
func (s *screen) drawVoicePreview(box image.Rectangle) {
	c, icon := s.Canvas, canvas.SpriteOptions{Name: "glyph/microphone", Zoom: 4}
	if s.VoiceMode() == voice.Off || s.MicError() != nil {
		icon.Tint = canvas.Faint
	}
	c.DrawSpriteWith(canvas.CutTop(&box, 62), icon)
	s.drawMicMeter(canvas.CutTop(&box, 26))
	canvas.CutTop(&box, widget.Gap)
	for _, line := range s.voiceStatusLines() {
		canvas.CutTop(&box, widget.Gap)
		c.DrawParagraph(&box, canvas.Body.WithColor(line.ink).Centered(), line.text)
	}
}

// isTransmitting reports whether the microphone's sound would be sent.
func (s *screen) isTransmitting() bool {
	return s.VoiceMode() == voice.OpenMic && s.meterLevel > s.Settings.VoiceGate || s.VoiceMode() == voice.PushToTalk && s.in.Held.Has(input.Talk)
}

func (s *screen) drawMicMeter(box image.Rectangle) {
	const bars, markWidth = 30, 3
	c, lit, track := s.Canvas, canvas.Muted, canvas.Centered(box, box.Dx(), 14)
	if s.isTransmitting() {
		lit = canvas.Good
	}
	for bar := range bars {
		ink := canvas.Fade(canvas.Faint, 0.35)
		if float64(bar)+0.5 < s.meterLevel*bars {
			ink = lit
		}
		c.Fill(canvas.Column(track, bar, bars, 2), ink)
	}
	if s.VoiceMode() == voice.OpenMic {
		at := image.Pt(track.Min.X+int(s.Settings.VoiceGate*float64(track.Dx())), canvas.Center(track).Y)
		c.Fill(canvas.BoxAround(at, markWidth+2, box.Dy()), canvas.Dark)
		c.Fill(canvas.BoxAround(at, markWidth, box.Dy()-2), canvas.Gold)
	}
}

// voiceStatusLines has the most urgent first.
func (s *screen) voiceStatusLines() (lines []statusLine) {
	if s.VoiceMode() == voice.Off {
		return []statusLine{{canvas.Plain, "Voice chat is off, and the microphone is closed."}}
	}
	switch micErr := s.MicError(); {
	case micErr != nil && s.NoSoundDevice():
		lines = append(lines, statusLine{canvas.Bad, "You cannot speak: " + micErr.Error() + "."})
	case micErr != nil:
		lines = append(lines, statusLine{canvas.Bad, words.MicErrorMessage(micErr)})
	case s.VoiceMode() == voice.PushToTalk:
		lines = append(lines, statusLine{canvas.Plain, "Hold " + s.Keys.Prompt(input.Talk) + " and speak. The others hear you while the meter is green."})
	default:
		lines = append(lines, statusLine{canvas.Plain, "Speak. The others hear you while the meter is past the mark."})
	}
	if s.NoSoundDevice() {
		return append(lines, statusLine{canvas.Amber, "No sound device was found, so voices cannot be heard. Connect one and restart."})
	}
	if s.VoiceMode() == voice.OpenMic {
		lines = append(lines, statusLine{canvas.Amber, "Wear headphones, or the others will hear themselves and your game."})
	}
	return lines
}
