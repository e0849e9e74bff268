use crate::{
    coach::{
        Question,
        worker::{Job, runner::Worker},
    },
    engine::{Engine, TableFile, tables::Tables},
    record::Record,
    rules::samples::*,
};

#[test]
fn a_job_asks_for_the_files_that_it_lacks_and_waits_only_for_those_that_it_would_use() {
    let tables: &Tables = Box::leak(Box::default());
    let downloads = |job: Job| {
        let mut worker = Worker::default();
        worker.engine = Engine::with_tables(tables);
        worker.accept(job);
        Vec::from_iter(
            worker
                .downloads()
                .iter()
                .map(|wanted| (wanted.file, wanted.is_needed)),
        )
    };
    let rank = |text: &str| downloads(Job::Rank(Question::new(board(text), 10)));
    let review = |text: &str| {
        downloads(Job::Review {
            code: Record::new(typed(text)).to_code(),
        })
    };
    let with = |tile: u32| format!("{tile} 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let late = |waits: bool, networks: &[&'static str]| {
        let of_coach = networks.iter().map(|&file| (file, true));
        Vec::from_iter([("4x4.neural", waits)].into_iter().chain(of_coach))
    };

    assert_eq!(rank(&with(2048)), []);
    assert_eq!(rank(&with(4096)), late(false, &["4x4.expert"]));
    assert_eq!(rank(&with(8192)), late(true, &["4x4.quick"]));
    assert_eq!(review(&with(2048)), []);
    assert_eq!(review(&with(4096)), [("4x4.expert", true)]);
    assert_eq!(
        review(&with(8192)),
        late(true, &["4x4.expert", "4x4.quick"])
    );
    assert_eq!(
        rank("2 0 0/0 0 0/0 0 0"),
        [("3x3.weights", true), ("3x3.book", true)]
    );
    tables.add(TableFile::Book3x3, TableFile::Book3x3.built_in().unwrap());
    assert_eq!(rank("2 0 0/0 0 0/0 0 0"), [("3x3.weights", true)]);
}
