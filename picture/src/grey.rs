//! A picture in shades of grey.

use kurbo::Point;

/// Rows of brightness, from 0 for black. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#[derive(Clone)]
pub struct Grey {
    /// In pixels, at least 1.
    pub width: usize,
    /// In pixels, at least 1.
    pub height: usize,
    /// Row after row.
    pub values: Vec<u8>,
}

impl Grey {
    /// The brightness between pixels. Beyond the picture, its edge goes on.
    pub fn at(&self, point: Point) -> f32 {
        let x = (point.x as f32 - 0.5).clamp(0.0, (self.width - 1) as f32);
        let y = (point.y as f32 - 0.5).clamp(0.0, (self.height - 1) as f32);
        let (left, top) = (x as u32 as usize, y as u32 as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let row = |row: usize| {
            let [a, b] = [left, right].map(|at| f32::from(self.values[row * self.width + at]));
            a + (b - a) * (x - left as f32)
        };
        let above = row(top);
        above + (row(bottom) - above) * (y - top as f32)
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (0.0..self.width as f64).contains(&point.x) && (0.0..self.height as f64).contains(&point.y)
    }

    /// The picture `scale` times as wide and as high.
    pub(crate) fn scaled(&self, scale: f64) -> Self {
        let [width, height] =
            [self.width, self.height].map(|side| ((side as f64 * scale) as usize).max(1));
        let block = (1.0 / scale) as usize;
        if block > 1 && block <= self.width.min(self.height) {
            return self.averaged(block).scaled(scale * block as f64);
        }
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let source = |x: usize| Point::new((x as f64 + 0.5) / scale, (y as f64 + 0.5) / scale);
            values.extend((0..width).map(|x| (self.at(source(x)) + 0.5) as u8));
        }
        Self { width, height, values }
    }

    /// One pixel for each square of `block` by `block`, so that thin lines are not skipped.
    fn averaged(&self, block: usize) -> Self {
        let (width, height) = (self.width / block, self.height / block);
        let mut values = Vec::with_capacity(width * height);
        for band in self.values.chunks_exact(self.width * block) {
            let mut sums = vec![0; self.width];
            for row in band.chunks_exact(self.width) {
                sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += usize::from(value));
            }
            let squares = sums.chunks_exact(block).map(|square| square.iter().sum::<usize>());
            values.extend(squares.map(|sum| (sum / (block * block)) as u8));
        }
        Self { width, height, values }
    }

    /// The mean brightness within `radius` pixels of each pixel.
    pub(crate) fn local_means(&self, radius: usize) -> Vec<f32> {
        let Self { width, height, .. } = *self;
        let row =
            |y: usize| &self.values[y.saturating_sub(radius).min(height - 1) * width..][..width];
        let (span, mut columns) = (2 * radius + 1, vec![0_u32; width]);
        let mut means = Vec::with_capacity(width * height);
        for y in 0..height + span - 1 {
            columns.iter_mut().zip(row(y)).for_each(|(sum, &value)| *sum += u32::from(value));
            let Some(oldest) = (y + 1).checked_sub(span) else { continue };
            let column = |x: usize| columns[x.saturating_sub(radius).min(width - 1)];
            let mut sum: u32 = (0..span).map(column).sum();
            means.extend((0..width).map(|x| {
                let mean = sum as f32 / (span * span) as f32;
                sum = sum + column(x + span) - column(x);
                mean
            }));
            columns.iter_mut().zip(row(oldest)).for_each(|(sum, &value)| *sum -= u32::from(value));
        }
        means
    }
}
