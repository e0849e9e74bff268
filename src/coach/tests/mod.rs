mod engine;
mod master;
mod patterns;
mod review;
