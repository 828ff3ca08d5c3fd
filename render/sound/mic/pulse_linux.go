package mic

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

const (
	watchInterval = 200 * time.Millisecond
	// By default the server discards all but two fragments if the game is slow to read.
	maxBacklog = 20 // fragments
	// The library doesn't expose a stream's index on the server, so a property is used to find it.
	markKey = "altair.stream"
)

func connectPulse() (*pulse.Client, error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("ALTAIR"))
	if err != nil {
		return nil, logCause(errNoSoundSystem, err)
	}
	return client, nil
}

// Devices lists what can be recorded, without opening any. It waits for the sound system.
func Devices() ([]Device, error) {
	client, err := connectPulse()
	if err != nil {
		return nil, err
	}
	defer client.Close()
	var sources proto.GetSourceInfoListReply
	if err := client.RawRequest(&proto.GetSourceInfoList{}, &sources); err != nil {
		return nil, logCause(errNoSoundSystem, err)
	}
	isSpeakers := func(s *proto.GetSourceInfoReply) bool { return isSpeakerMonitor(client, s.SourceIndex) }
	return microphonesFirst(slices.DeleteFunc(sources, isSpeakers)), nil
}

// microphonesFirst puts monitors last. They record what some other output plays.
func microphonesFirst(sources []*proto.GetSourceInfoReply) []Device {
	var microphones, monitors []Device
	for _, source := range sources {
		// Despite its name, the index is of the output that the source monitors.
		if device := (Device{source.SourceName, source.Device}); source.MonitorSourceIndex == proto.Undefined {
			microphones = append(microphones, device)
		} else {
			monitors = append(monitors, device)
		}
	}
	return append(microphones, monitors...)
}

// isSpeakerMonitor reports whether a source is what the speakers play. The server falls back to that once
// there is no microphone, and it would send the party their own voices and all other desktop audio.
func isSpeakerMonitor(client *pulse.Client, source uint32) bool {
	var speakers proto.GetSinkInfoReply
	err := client.RawRequest(&proto.GetSinkInfo{SinkIndex: proto.Undefined}, &speakers)
	return err == nil && speakers.MonitorSourceIndex == source
}

// record returns nil once ctx is done, or the system has chosen another microphone.
func record(ctx context.Context, device string, rate int, onSamples func([]int16)) error {
	client, err := connectPulse()
	if err != nil {
		return err
	}
	defer client.Close()
	source, err := client.SourceByID(device)
	switch {
	case err != nil && device != "":
		return logCause(errUnplugged, err)
	case err != nil || isSpeakerMonitor(client, source.SourceIndex()):
		return logCause(errNoMicrophone, err)
	}
	mark := rand.Text()
	stream, err := client.NewRecord(
		pulse.Int16Writer(func(samples []int16) (int, error) {
			onSamples(samples)
			return len(samples), nil
		}),
		pulse.RecordSource(source), pulse.RecordSampleRate(rate), pulse.RecordLatency(fragment.Seconds()),
		pulse.RecordRawOption(func(r *proto.CreateRecordStream) {
			r.BufferMaxLength, r.Properties[markKey] = maxBacklog*r.BufferFragSize, proto.PropListString(mark)
			r.NoMove = true // or the server would switch the stream to the speakers' output when the microphone is unplugged
		}),
		pulse.RecordMediaName("Voice chat"),
	)
	if err != nil {
		return logCause(errWouldNotOpen, err)
	}
	stream.Start()
	return watchStream(ctx, client, device, mark)
}

// watchStream returns once the stream has no microphone, or the wrong one. The library reports neither.
func watchStream(ctx context.Context, client *pulse.Client, device, mark string) error {
	for ticks := time.Tick(watchInterval); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
		}
		var streams proto.GetSourceOutputInfoListReply
		if err := client.RawRequest(&proto.GetSourceOutputInfoList{}, &streams); err != nil {
			return logCause(errNoSoundSystem, err)
		}
		i := slices.IndexFunc(streams, func(s *proto.GetSourceOutputInfoReply) bool { return s.Properties[markKey].String() == mark })
		if i < 0 || isSpeakerMonitor(client, streams[i].SourceIndex) {
			return errUnplugged
		}
		if wanted, err := client.SourceByID(device); err != nil || wanted.SourceIndex() != streams[i].SourceIndex {
			return nil
		}
	}
}
