//! Moves the timeline's badges apart, so that each can be seen and clicked.

use std::ops::RangeInclusive;

/// Places near the `wanted` ones, which ascend, and `pitch` apart, or evenly if `room` is too small.
/// Those that fall together stand side by side, centred on where they belong.
pub(super) fn spread(wanted: &[f32], pitch: f32, room: RangeInclusive<f32>) -> Vec<f32> {
    let (start, end) = (*room.start(), room.end().max(*room.start()));
    let pitch = pitch.min((end - start) / (wanted.len().max(2) - 1) as f32);
    // Less the pitches before it, no place may be below the last. Runs that break this are pooled.
    let mut runs: Vec<(f32, usize)> = Vec::new();
    for (index, place) in wanted.iter().enumerate() {
        let (mut sum, mut count) = (place - index as f32 * pitch, 1);
        while let Some((earlier_sum, earlier)) =
            runs.pop_if(|&mut (before, length)| before / length as f32 > sum / count as f32)
        {
            (sum, count) = (sum + earlier_sum, count + earlier);
        }
        runs.push((sum, count));
    }
    let latest = (end - wanted.len().saturating_sub(1) as f32 * pitch).max(start);
    (runs.into_iter())
        .flat_map(|(sum, count)| {
            std::iter::repeat_n((sum / count as f32).clamp(start, latest), count)
        })
        .enumerate()
        .map(|(index, base)| base + index as f32 * pitch)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_places_that_fall_together_move() {
        let wanted = [10.0, 100.0, 100.0, 100.0, 200.0, 200.0];
        assert_eq!(
            spread(&wanted, 20.0, 0.0..=200.0),
            [10.0, 80.0, 100.0, 120.0, 180.0, 200.0]
        );
    }

    #[test]
    fn too_many_share_the_room_evenly() {
        assert_eq!(
            spread(&[3.0; 5], 20.0, 0.0..=40.0),
            [0.0, 10.0, 20.0, 30.0, 40.0]
        );
        assert_eq!(spread(&[3.0; 2], 20.0, 12.0..=-12.0), [12.0, 12.0]);
        assert!(spread(&[], 20.0, 0.0..=40.0).is_empty());
    }
}
