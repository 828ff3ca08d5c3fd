package sound

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyARelaunchWaitsForADeviceAndNotForEver(t *testing.T) {
	for failures, want := range map[Failures]struct {
		probes int
		found  bool
	}{0: {1, false}, 1: {20, true}, maxFailures: {0, false}} {
		synctest.Test(t, func(t *testing.T) {
			log, probes, speaker := captureLog(t), 0, &Speaker{failures: failures}
			found := speaker.findDevice(t.Context(), func(context.Context) error {
				if probes++; probes < 20 {
					return errors.New("none")
				}
				return nil
			})
			if found != want.found || probes != want.probes || !speaker.IsSilent() {
				t.Errorf("after %d failures, %d probes gave %t, and logged %q", failures, probes, found, log)
			}
		})
	}
}

func TestFailuresAddUpUnlessTheDeviceWorkedForAWhile(t *testing.T) {
	now, speaker := time.Now(), &Speaker{failures: 2}
	speaker.playingSince.Store(&now)
	if quick, late := speaker.CountFailure(now.Add(time.Second)), speaker.CountFailure(now.Add(steadyDuration)); quick != maxFailures || late != 1 {
		t.Errorf("the counts are %d and %d", quick, late)
	}
}

func TestAStalledDeviceEndsTheWindowOnlyOnceAnotherWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		captureLog(t)
		var hasDevice atomic.Bool
		speaker := &Speaker{}
		go speaker.watchDevice(t.Context(), func(context.Context) error {
			if hasDevice.Load() {
				return nil
			}
			return errors.New("none")
		})
		for i, step := range []struct{ hasDevice, reads, ticks, wantsSilent, wantsEnd bool }{
			{hasDevice: true, reads: true, ticks: true},
			{hasDevice: true}, // a window that is being dragged
			{ticks: true, wantsSilent: true},
			{hasDevice: false, reads: true, ticks: true},
			{hasDevice: true, ticks: true, wantsEnd: true},
		} {
			hasDevice.Store(step.hasDevice)
			var err error
			for range 100 {
				if time.Sleep(watchInterval / 10); step.reads {
					speaker.reads.Add(1)
				}
				if step.ticks {
					err = speaker.Update()
				}
			}
			if speaker.IsSilent() != step.wantsSilent || IsDeviceError(err) != step.wantsEnd {
				t.Errorf("step %d ends in state %d with %v", i, speaker.State(), err)
			}
		}
	})
}
