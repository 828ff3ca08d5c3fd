package save

import (
	"errors"
	"slices"

	"altair/game/world"
)

const (
	// A voice's volume, in percent.
	DefaultVolume, maxVolume = 100, 200

	maxSavedVolumes = 256
)

// Volume is how a player has chosen to hear another machine. Muting keeps the percentage.
type Volume struct {
	Percent int  `toml:"percent"`
	Muted   bool `toml:"muted,omitempty"`
}

// VoiceVolume is the usual volume unless one was chosen. A nil Player has chosen none.
func (p *Player) VoiceVolume(machine world.Key) (volume Volume, chosen bool) {
	if p != nil {
		all := p.currentInfo().Voices
		if i := all.indexOf(publicKey(machine)); i >= 0 {
			return all[i].Volume, true
		}
	}
	return Volume{Percent: DefaultVolume}, false
}

// SetVoiceVolume remembers a choice, and forgets the oldest if there are too many.
func (p *Player) SetVoiceVolume(machine world.Key, volume Volume) {
	volume.Percent = min(max(volume.Percent, 0), maxVolume)
	p.updateProfile(func(stored *profileFile) {
		all := slices.DeleteFunc(slices.Clone(stored.Voices), func(v keyedVolume) bool { return v.Key == publicKey(machine) })
		all = append(all, keyedVolume{publicKey(machine), volume})
		if latest := all[max(0, len(all)-maxSavedVolumes):]; latest.validate() == nil {
			stored.Voices = latest
		}
	})
}

// volumeList has the latest choice last. Like a friendList, it is never changed in place.
type volumeList []keyedVolume

type keyedVolume struct {
	Key publicKey `toml:"key"`
	Volume
}

func (l volumeList) indexOf(key publicKey) int {
	return slices.IndexFunc(l, func(v keyedVolume) bool { return v.Key == key })
}

func (l volumeList) validate() error {
	if len(l) > maxSavedVolumes {
		return errors.New("it has the volumes of too many voices")
	}
	for i, v := range l {
		if v.Key == (publicKey{}) || l.indexOf(v.Key) != i {
			return errors.New("a voice's key is missing or repeated")
		}
		if v.Percent < 0 || v.Percent > maxVolume {
			return errors.New("a voice's volume is out of range")
		}
	}
	return nil
}
