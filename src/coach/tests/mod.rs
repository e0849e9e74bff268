mod engine;
mod patterns;
mod review;
